<?xml version="1.0" encoding="UTF-8"?>
<plugin xmlns="http://apache.org/cordova/ns/plugins/1.0" xmlns:android="http://schemas.android.com/apk/res/android"
  id="cordova-plugin-colletta" version="0.1.0">
  <name>Colletta</name>
  <description>Sign-in, cards, controls and alerts of a Colletta server</description>
  <license>MIT</license>

  <engines>
    <engine name="cordova-android" version="&gt;=12.0.0"/>
    <engine name="cordova-ios" version="&gt;=8.0.0"/>
  </engines>

  <!-- assemble.js writes lib/. -->
  <js-module name="sdk" src="lib/javascript/sdk.js"/>
  <js-module name="secrets" src="www/secrets.js"/>
  <js-module name="client" src="www/client.js"/>
  <js-module name="callbacks" src="www/callbacks.js"/>
  <js-module name="CollettaPlugin" src="www/CollettaPlugin.js">
    <clobbers target="CollettaPlugin"/>
  </js-module>
  <js-module name="LoginService" src="www/LoginService.js">
    <clobbers target="LoginService"/>
    <clobbers target="LoginServicePlugin"/>
    <clobbers target="DynamicEngine.plugins.CardControl.LoginService"/>
  </js-module>
  <js-module name="CardInfoService" src="www/CardInfoService.js">
    <clobbers target="CardInfoService"/>
    <clobbers target="DynamicEngine.plugins.CardControl.CardInfoService"/>
  </js-module>
  <js-module name="ControlService" src="www/ControlService.js">
    <clobbers target="ControlService"/>
    <clobbers target="DynamicEngine.plugins.CardControl.ControlService"/>
  </js-module>
  <js-module name="AlertService" src="www/AlertService.js">
    <clobbers target="AlertService"/>
    <clobbers target="DynamicEngine.plugins.CardControl.AlertService"/>
  </js-module>
  <js-module name="VirtualCardService" src="www/VirtualCardService.js">
    <clobbers target="VirtualCardService"/>
    <clobbers target="DynamicEngine.plugins.CardControl.VirtualCardService"/>
  </js-module>
  <js-module name="CompanyService" src="www/CompanyService.js">
    <clobbers target="CompanyService"/>
    <clobbers target="DynamicEngine.plugins.CardControl.SMEProfilingService"/>
  </js-module>

  <platform name="browser">
    <js-module name="platform" src="www/browser.js"/>
    <js-module name="encryptedStore" src="www/encryptedStore.js"/>
  </platform>

  <platform name="android">
    <js-module name="platform" src="www/phone.js"/>
    <source-file src="lib/android/sdk" target-dir="app/src/main/java/colletta"/>
    <source-file src="src/android/cordova" target-dir="app/src/main/java/colletta"/>
    <framework src="com.squareup.okhttp3:okhttp:$OKHTTP_VERSION"/>
    <framework src="com.google.code.gson:gson:$GSON_VERSION"/>
    <preference name="OKHTTP_VERSION" default="3.13.1"/>
    <preference name="GSON_VERSION" default="2.10"/>
    <config-file target="AndroidManifest.xml" parent="/*">
      <uses-permission android:name="android.permission.USE_BIOMETRIC"/>
      <uses-permission android:name="android.permission.USE_FINGERPRINT"/>
    </config-file>
    <config-file target="res/xml/config.xml" parent="/*">
      <feature name="CollettaConnector">
        <param name="android-package" value="colletta.cordova.CollettaConnector"/>
      </feature>
      <feature name="CollettaLoginConnector">
        <param name="android-package" value="colletta.cordova.CollettaLoginConnector"/>
      </feature>
      <feature name="CollettaCardInfoConnector">
        <param name="android-package" value="colletta.cordova.CollettaCardInfoConnector"/>
      </feature>
      <feature name="CollettaControlConnector">
        <param name="android-package" value="colletta.cordova.CollettaControlConnector"/>
      </feature>
      <feature name="CollettaAlertConnector">
        <param name="android-package" value="colletta.cordova.CollettaAlertConnector"/>
      </feature>
      <feature name="CollettaVirtualCardConnector">
        <param name="android-package" value="colletta.cordova.CollettaVirtualCardConnector"/>
      </feature>
      <feature name="CollettaCompanyConnector">
        <param name="android-package" value="colletta.cordova.CollettaCompanyConnector"/>
      </feature>
    </config-file>
  </platform>

  <!-- Package.swift lists the sources. -->
  <platform name="ios" package="swift">
    <js-module name="platform" src="www/phone.js"/>
    <preference name="FACEID_USAGE_DESCRIPTION" default="To sign in and to approve payments."/>
    <config-file target="*-Info.plist" parent="NSFaceIDUsageDescription">
      <string>$FACEID_USAGE_DESCRIPTION</string>
    </config-file>
    <config-file target="config.xml" parent="/*">
      <feature name="CollettaConnector">
        <param name="ios-package" value="CollettaConnector"/>
      </feature>
      <feature name="CollettaLoginConnector">
        <param name="ios-package" value="CollettaLoginConnector"/>
      </feature>
      <feature name="CollettaCardInfoConnector">
        <param name="ios-package" value="CollettaCardInfoConnector"/>
      </feature>
      <feature name="CollettaControlConnector">
        <param name="ios-package" value="CollettaControlConnector"/>
      </feature>
      <feature name="CollettaAlertConnector">
        <param name="ios-package" value="CollettaAlertConnector"/>
      </feature>
      <feature name="CollettaVirtualCardConnector">
        <param name="ios-package" value="CollettaVirtualCardConnector"/>
      </feature>
      <feature name="CollettaCompanyConnector">
        <param name="ios-package" value="CollettaCompanyConnector"/>
      </feature>
    </config-file>
  </platform>
</plugin>
