package org.apache.cordova;

public abstract class CordovaPreferences {
    public abstract String getString(String name, String defaultValue);
}
