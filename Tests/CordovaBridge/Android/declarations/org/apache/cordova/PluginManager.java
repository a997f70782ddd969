package org.apache.cordova;

public abstract class PluginManager {
    public abstract CordovaPlugin getPlugin(String service);
}
