package org.apache.cordova;

public abstract class CallbackContext {
    public abstract void success(String message);

    public abstract void error(String message);
}
