/** Our own declarations of the few parts of cordova-android that the connector uses. */
package org.apache.cordova;
