package colletta.sdk;

/** An action that has steps of its own on the phone. */
final class LocalCall<T> extends Call<T> {
    interface Start {
        Work start() throws CollettaException;
    }

    private final Start start;

    LocalCall(Colletta client, String name, Json.Reader<T> reader, Start start) {
        super(client, "local", name, reader);
        this.start = start;
    }

    @Override
    Work start() throws CollettaException {
        return start.start();
    }
}
