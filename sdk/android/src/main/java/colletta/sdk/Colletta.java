package colletta.sdk;

import colletta.sdk.Models.Approval;
import colletta.sdk.Models.Decision;
import colletta.sdk.Models.Device;
import colletta.sdk.Models.Done;
import colletta.sdk.Models.SignedIn;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Locale;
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
    final Approver approver;
    final LastRead lastRead = new LastRead();
    final Executor callbacks;
    /** Its threads end when they are idle, so the client needs no closing. */
    final Executor workers = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "Colletta");
        thread.setDaemon(true);
        return thread;
    });

    private final Biometrics biometrics;
    private final Connector connector = new Connector(this);

    private Colletta(Builder builder) {
        session = new Session(builder.storage);
        callbacks = builder.callbacks;
        transport = new Transport(builder);
        approver = new Approver(this, builder.server, builder.signer);
        biometrics = new Biometrics(this, builder.vault);
    }

    /** Whether an instance is stored. The server may have blocked it since. */
    public boolean isActivated() {
        return session.has(Session.INSTANCE);
    }

    /** Whether a sid is stored. {@code login.checkSession()} asks the server. */
    public boolean isSignedIn() {
        return session.has(Session.SID);
    }

    /** Whether {@link #loginWithBiometrics} has a token to sign in with. */
    public boolean hasBiometrics() {
        return session.has(Session.FINGERPRINT);
    }

    /** Whether a pairing is stored, and the server did not refuse it when it was last used. */
    public boolean isPaired() {
        return session.has(Session.DEVICE) && !session.has(Session.REFUSED_DEVICE);
    }

    /** In a sign-in: gets a fingerprint token, and keeps it behind the fingerprint or face check. */
    public Call<Done> enableBiometrics(String reason) {
        return new LocalCall<>(this, "enableBiometrics", Json.one(Done.class), () -> biometrics.enabling(reason));
    }

    /** Checks the member's fingerprint or face, and signs in with the token behind it. */
    public Call<SignedIn> loginWithBiometrics(String user, String reason) {
        LocalCall.Start start = () -> biometrics.login(user, reason);
        return new LocalCall<>(this, "loginWithBiometrics", Json.one(SignedIn.class), start);
    }

    /**
     * Makes the app a device that approves, with a pairing's link or its token. If no reply arrives, call it again with
     * the same link and name. An earlier pairing stays until this one has succeeded. While a member is signed in,
     * another member's link is refused.
     */
    public Call<Device> pair(String link, String name) {
        return new LocalCall<>(this, "pair", Json.one(Device.class), () -> approver.pairing(link, name));
    }

    /** What the paired device is asked to approve. While there is nothing, it waits for up to 60 seconds. */
    public Call<Page<Approval>> pendingApprovals(long waitSeconds) {
        LocalCall.Start start = () -> approver.pendingApprovals(waitSeconds);
        return new LocalCall<>(this, "pendingApprovals", Json.pageOf(Approval.class), start);
    }

    /** Checks the member, and signs the approval's {@code statement}. So show them all of that text first. */
    public Call<Approval> decide(Approval shown, Decision decision, String reason) {
        return new LocalCall<>(this, "decide", Json.one(Approval.class), approver.decision(shown, decision, reason));
    }

    /** Waits until the approval has ended, and gives the output of the call that it held back. */
    public Call<JsonElement> waitForApproval(Approval approval) {
        return new LocalCall<>(this, "waitForApproval", reply -> reply, () -> Exchange.outcomeOf(this, approval));
    }

    /** Any call of the envelope, by its names on the wire. It keeps the secrets as the services do. */
    public Call<JsonObject> call(String service, String operation, JsonObject header, boolean needsSignIn) {
        return new GeneralCall(this, new Operation(service, operation), header, needsSignIn);
    }

    /** For connectors: sends that call at once, in JSON text. No reply holds a stored secret. The rid may be null. */
    public Call<String> call(String service, String operation, String headerJson, boolean needsSignIn, String rid,
            Callback<String> success, Callback<String> failure) {
        return connector.call(new Operation(service, operation), headerJson, needsSignIn, rid, success, failure);
    }

    /** For connectors: starts one of this class's actions by its name, in JSON text. No reply holds a stored secret. */
    public Call<String> perform(String action, String argumentsJson, Callback<String> success,
            Callback<String> failure) {
        return connector.perform(action, argumentsJson, success, failure);
    }

    /** On a phone, start from {@code CollettaAndroid.builder}, which has the Keystore's storage, vault and signer. */
    public static final class Builder {
        final HttpUrl server;
        String dom = "default";
        String app = "colletta";
        String language;
        int retries = 2;
        long firstPauseMillis = 500;
        OkHttpClient http;
        private final Storage storage;
        private final Executor callbacks;
        private Vault vault;
        private Signer signer;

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

        /** The language of the server's messages, such as {@code cs}. Null, the default, follows the phone. */
        public Builder language(String tag) {
            this.language = tag == null ? null : Locale.forLanguageTag(tag.replace('_', '-')).toLanguageTag();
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

        public Builder vault(Vault vault) {
            this.vault = vault;
            return this;
        }

        public Builder signer(Signer signer) {
            this.signer = signer;
            return this;
        }

        public Colletta build() {
            return new Colletta(this);
        }
    }
}
