<?xml version="1.0" encoding="UTF-8"?>
<plugin xmlns="http://apache.org/cordova/ns/plugins/1.0" id="cordova-plugin-colletta" version="0.1.0">
  <name>Colletta</name>
  <description>Sign-in, cards, controls and alerts of a Colletta server</description>
  <license>MIT</license>

  <js-module name="sdk" src="www/sdk.js"/>
  <js-module name="callbacks" src="www/callbacks.js"/>
  <js-module name="CollettaPlugin" src="www/CollettaPlugin.js">
    <clobbers target="CollettaPlugin"/>
  </js-module>
  <js-module name="LoginService" src="www/LoginService.js">
    <clobbers target="LoginService"/>
  </js-module>
  <js-module name="CardInfoService" src="www/CardInfoService.js">
    <clobbers target="CardInfoService"/>
  </js-module>
  <js-module name="ControlService" src="www/ControlService.js">
    <clobbers target="ControlService"/>
  </js-module>
  <js-module name="AlertService" src="www/AlertService.js">
    <clobbers target="AlertService"/>
  </js-module>
  <js-module name="VirtualCardService" src="www/VirtualCardService.js">
    <clobbers target="VirtualCardService"/>
  </js-module>
  <js-module name="CompanyService" src="www/CompanyService.js">
    <clobbers target="CompanyService"/>
  </js-module>
</plugin>
