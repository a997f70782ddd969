# Models are read and written by reflection.
-keepattributes Signature,InnerClasses,RuntimeVisibleAnnotations
-keep @interface colletta.sdk.*
-keep class colletta.sdk.Models$* { *; }
-keep class colletta.sdk.Page { *; }
