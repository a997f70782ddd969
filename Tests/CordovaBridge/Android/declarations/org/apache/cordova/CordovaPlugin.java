package org.apache.cordova;

public abstract class CordovaPlugin {
    public CordovaWebView webView;
    public CordovaInterface cordova;
    protected CordovaPreferences preferences;

    /** Stands for what Cordova does when it has made a plugin. */
    public final void attach(CordovaInterface cordova, CordovaWebView webView, CordovaPreferences preferences) {
        this.cordova = cordova;
        this.webView = webView;
        this.preferences = preferences;
    }

    public abstract boolean execute(String action, String rawArgs, CallbackContext callbackContext);
}
