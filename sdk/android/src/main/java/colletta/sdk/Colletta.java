package colletta.sdk;

import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;

/** The services of one Colletta server. Make one and share it between threads. */
public final class Colletta {
    public final LoginService login = new LoginService(this);
    public final CardInfoService cardInfo = new CardInfoService(this);
    public final ControlService control = new ControlService(this);
    public final AlertService alert = new AlertService(this);
    public final VirtualCardService virtualCard = new VirtualCardService(this);
    public final CompanyService company = new CompanyService(this);

    final Session session;
    final Transport transport;
    final Executor callbacks;
    /** Its threads end when they are idle, so the client needs no closing. */
    final Executor workers = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "Colletta");
        thread.setDaemon(true);
        return thread;
    });

    private Colletta(Builder builder) {
        session = new Session(builder.storage);
        callbacks = builder.callbacks;
        transport = new Transport(builder.server, builder.dom, builder.app, builder.retries, builder.firstPauseMillis,
                builder.http == null ? new OkHttpClient() : builder.http);
    }

    /** Whether an instance is stored. The server may have blocked it since. */
    public boolean isActivated() {
        return session.has(Session.INSTANCE);
    }

    /** Whether a sid is stored. {@code login.checkSession()} asks the server. */
    public boolean isSignedIn() {
        return session.has(Session.SID);
    }

    public static final class Builder {
        private final HttpUrl server;
        private final Storage storage;
        private final Executor callbacks;
        private String dom = "default";
        private String app = "colletta";
        private int retries = 2;
        private long firstPauseMillis = 500;
        private OkHttpClient http;

        /** Takes the server's address, such as {@code https://fund.example.org}, and where callbacks are to run. */
        public Builder(String serverUrl, Storage storage, Executor callbacks) {
            this.server = HttpUrl.get(serverUrl);
            this.storage = Objects.requireNonNull(storage, "storage");
            this.callbacks = Objects.requireNonNull(callbacks, "callbacks");
        }

        /** For a server whose operator has changed the envelope's {@code dom} or {@code app}. */
        public Builder names(String dom, String app) {
            this.dom = dom;
            this.app = app;
            return this;
        }

        /** How often a call is repeated when there is no network or the server is down. The pause doubles. */
        public Builder retries(int retries, long firstPauseMillis) {
            this.retries = retries;
            this.firstPauseMillis = firstPauseMillis;
            return this;
        }

        /** For timeouts or pinned certificates. An interceptor that logs bodies would log PINs. */
        public Builder http(OkHttpClient http) {
            this.http = http;
            return this;
        }

        public Colletta build() {
            return new Colletta(this);
        }
    }
}
