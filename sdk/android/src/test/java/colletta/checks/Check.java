package colletta.checks;

import colletta.sdk.Call;
import colletta.sdk.Calls;
import colletta.sdk.Colletta;
import colletta.sdk.CollettaException;
import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.CardFunding;
import colletta.sdk.Models.CardFundingKind;
import colletta.sdk.Models.Pairing;
import colletta.sdk.Storage;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Plays the app for Tests/EndToEnd/sdk/test_android.py, which names a subclass's method, the server and the member. All
 * results and errors go to standard error, where that test looks for secrets.
 */
public abstract class Check {
    protected static final String PIN = "739184620573";
    protected static final String URL = System.getProperty("url");
    protected static final String EMAIL = System.getProperty("email");
    private static final Scanner ANSWERS = new Scanner(System.in, "UTF-8");

    protected final Executor mainExecutor = Executors.newSingleThreadExecutor(work -> new Thread(work, "screen"));
    protected final MemoryStorage storage = new MemoryStorage();
    protected final StandInPhone phone = new StandInPhone();
    protected final Colletta colletta = builder(URL, storage).build();

    protected static final class MemoryStorage implements Storage {
        final Map<String, String> values = new HashMap<>();
        boolean isFull;

        @Override
        public String get(String name) {
            return values.get(name);
        }

        @Override
        public void put(String name, String value) {
            if (isFull) {
                throw new IllegalStateException("The disk is full.");
            }
            values.put(name, value);
        }
    }

    public static void main(String[] arguments) {
        try {
            Class<?> type = Class.forName(arguments[0]);
            type.getMethod(arguments[1]).invoke(type.getConstructor().newInstance());
            System.exit(0);
        } catch (ReflectiveOperationException failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    /** Has the Python side do what happens outside the app, and returns its answer. */
    protected static String outside(String... words) {
        System.out.println(String.join("\t", words));
        return ANSWERS.nextLine();
    }

    protected static void equal(Object expected, Object actual) {
        if (!Objects.equals(expected, actual)) {
            throw new AssertionError("Expected " + expected + " but got " + actual);
        }
    }

    protected static <T> T await(CompletableFuture<T> future) throws Exception {
        return future.get(120, TimeUnit.SECONDS);
    }

    @SuppressWarnings("unchecked")
    protected static <T> T ok(Call<T> call) throws Exception {
        Object outcome = outcome(call);
        if (outcome instanceof CollettaException) {
            throw (CollettaException) outcome;
        }
        return (T) outcome;
    }

    protected static CollettaException fails(Kind kind, Call<?> call) throws Exception {
        Object outcome = outcome(call);
        equal(kind, outcome instanceof CollettaException ? ((CollettaException) outcome).kind() : outcome);
        return (CollettaException) outcome;
    }

    protected static CollettaException refused(String code, Call<?> call) throws Exception {
        CollettaException error = fails(Kind.REFUSED, call);
        equal(code, error.code());
        return error;
    }

    private static Object outcome(Call<?> call) throws Exception {
        CompletableFuture<Object> outcome = new CompletableFuture<>();
        CompletableFuture<String> thread = outcome.thenApply(any -> Thread.currentThread().getName());
        call.enqueue(outcome::complete, outcome::complete);
        equal("screen", await(thread));
        StringWriter text = new StringWriter().append(call + " " + outcome.get() + "\n");
        if (outcome.get() instanceof Throwable) {
            ((Throwable) outcome.get()).printStackTrace(new PrintWriter(text));
        }
        System.err.print(text);
        return outcome.get();
    }

    protected final Colletta.Builder builder(String url, Storage kept) {
        return new Colletta.Builder(url, kept, mainExecutor).retries(2, 1).vault(phone).signer(phone);
    }

    protected final Calls.ActivateUser activation() throws Exception {
        ok(colletta.login.registerUser(EMAIL));
        return colletta.login.activateUser(EMAIL, outside("code"), PIN, PIN);
    }

    protected final void signIn() throws Exception {
        ok(activation());
        ok(colletta.login.login(EMAIL, PIN));
    }

    /** The server names its own address, and the app knows it by the proxy's. */
    protected final String pairingLink() throws Exception {
        Pairing started = ok(colletta.login.startPairing(true));
        String link = ok(colletta.login.validatePairing(started.id, outside("code"))).deepLink;
        return link.replaceFirst("^http://[^/]+", URL);
    }

    protected final Calls.CreateCard newCard(String label) {
        return colletta.cardInfo.createCard(label, new CardFunding(CardFundingKind.WALLET));
    }
}
