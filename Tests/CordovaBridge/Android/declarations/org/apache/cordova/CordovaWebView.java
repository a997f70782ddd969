package org.apache.cordova;

public interface CordovaWebView {
    PluginManager getPluginManager();
}
