package colletta.sdk;

/** Receives a value on the executor that the client was built with. */
public interface Callback<T> {
    void accept(T value);
}
