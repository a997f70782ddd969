<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <property name="fileExtensions" value="java"/>
  <module name="FileTabCharacter"/>
  <module name="NewlineAtEndOfFile"/>
  <module name="LineLength">
    <property name="max" value="120"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="android"/>
    <property name="files" value="src/test/"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="android5"/>
    <property name="files" value="src/(test|phone|declarations|android)/"/>
  </module>

  <module name="TreeWalker">
    <!-- The compiler sees Android 6, so src/main may import only what is listed here as in Android 5. -->
    <module name="IllegalImport">
      <property name="id" value="android5"/>
      <property name="regexp" value="true"/>
      <property name="illegalClasses" value="(?x) (?! (colletta | okhttp3 | okio | com\.google\.gson) \.
        | java\.io\.(File | FileOutputStream | IOException | RandomAccessFile)$
        | java\.lang\.annotation\.(Documented | ElementType | Retention | RetentionPolicy | Target)$
        | java\.lang\.reflect\.(Field | ParameterizedType | Type)$
        | java\.nio\.charset\.StandardCharsets$
        | java\.security\.(GeneralSecurityException | Key)$
        | javax\.crypto\.(AEADBadTagException | Cipher | spec\.GCMParameterSpec)$
        | java\.util\.(ArrayList | Arrays | HashMap | HashSet | List | Locale | Map | Objects | Set | UUID)$
        | java\.util\.concurrent\.(CountDownLatch | Executor | Executors | TimeUnit)$ ) .*"/>
      <message key="import.illegal" value="{0} is not among the classes that Android 5 is known to have."/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="id" value="android5"/>
      <property name="format" value="^(?!import ).*\b(javax?|jdk|sun)\.[a-z]"/>
      <property name="ignoreComments" value="true"/>
      <property name="message" value="Import the class, so that it is checked."/>
    </module>
    <module name="RegexpSinglelineJava">
      <property name="id" value="android"/>
      <property name="format" value="System\.(out|err)|printStackTrace"/>
      <property name="message" value="The library logs nothing."/>
    </module>

    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="CustomImportOrder">
      <property name="customImportOrderRules" value="STATIC###THIRD_PARTY_PACKAGE"/>
      <property name="sortImportsInGroupAlphabetically" value="true"/>
    </module>
    <module name="ConstantName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="TypeName"/>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="Indentation"/>
    <module name="MissingSwitchDefault"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="StringLiteralEquality"/>
    <module name="WhitespaceAfter"/>
  </module>
</module>
