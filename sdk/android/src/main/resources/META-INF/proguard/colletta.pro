# Models are read and written by reflection.
-keepattributes Signature,InnerClasses,RuntimeVisibleAnnotations
-keep @interface colletta.sdk.*
-keep class colletta.sdk.Models$* { *; }
-keep class colletta.sdk.Model { *; }
-keep class colletta.sdk.Page { *; }

# The dialog of Android 6 to 8 is found by name, and API 37 no longer declares what it uses.
-keep class colletta.sdk.FingerprintDialog { <init>(); }
-dontwarn android.hardware.fingerprint.**
