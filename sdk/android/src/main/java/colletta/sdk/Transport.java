package colletta.sdk;

import colletta.sdk.CollettaException.Kind;
import colletta.sdk.Models.Approval;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;

/** Speaks the JSON envelope, and repeats a request that got no answer from the server. */
final class Transport {
    private static final MediaType JSON = MediaType.parse("application/json");
    private static final long LARGEST_REPLY = 8 << 20;
    /** The server holds a reply back for at most a minute. */
    private static final long LONG_POLL_SECONDS = 75;

    private final HttpUrl url;
    private final String dom;
    private final String app;
    private final String language;
    private final int retries;
    private final long firstPauseMillis;
    private final OkHttpClient http;
    private final OkHttpClient patientHttp;

    Transport(Colletta.Builder settings) {
        this.url = settings.server.newBuilder().addPathSegment("json").build();
        this.dom = settings.dom;
        this.app = settings.app;
        this.language = settings.language;
        this.retries = settings.retries;
        this.firstPauseMillis = settings.firstPauseMillis;
        OkHttpClient given = settings.http == null ? new OkHttpClient() : settings.http;
        // A redirect must not take a PIN to another host.
        this.http = given.newBuilder().followRedirects(false).build();
        this.patientHttp = this.http.newBuilder()
                .readTimeout(LONG_POLL_SECONDS, TimeUnit.SECONDS).callTimeout(0, TimeUnit.SECONDS).build();
    }

    /** Returns the header of a reply that is no failure. */
    JsonElement send(Operation operation, JsonObject header, String sid, Sending sending) throws CollettaException {
        Cancellation cancellation = sending.cancellation;
        JsonObject req = new JsonObject();
        req.addProperty("dom", dom);
        req.addProperty("app", app);
        req.addProperty("srv", operation.srv);
        req.addProperty("op", operation.op);
        req.addProperty("rid", sending.rid);
        if (sid != null) {
            req.addProperty("sid", sid);
        }
        req.add("header", header);
        JsonObject envelope = new JsonObject();
        envelope.add("req", req);
        Request request = new Request.Builder().url(url).post(RequestBody.create(JSON, envelope.toString()))
                .header("Accept-Language", language == null ? Locale.getDefault().toLanguageTag() : language).build();

        OkHttpClient client = header.has("wait") ? patientHttp : http;
        for (int attempt = 0; ; attempt++) {
            try {
                return headerOf(exchange(client.newCall(request), cancellation), operation.op);
            } catch (CollettaException error) {
                if (attempt >= retries || error.kind() != Kind.NO_NETWORK && error.kind() != Kind.SERVER_DOWN) {
                    throw error;
                }
                // The spread keeps phones from all coming back at the same moment.
                cancellation.pause((long) (firstPauseMillis * Math.pow(2, attempt) * (0.75 + Math.random() / 2)));
            }
        }
    }

    private static String exchange(okhttp3.Call request, Cancellation cancellation) throws CollettaException {
        cancellation.watch(request);
        try (Response response = request.execute()) {
            int status = response.code();
            if (status >= 500 || status == 408 || status == 429) {
                String message = "The server is not available (HTTP " + status + ").";
                throw CollettaException.ofStatus(Kind.SERVER_DOWN, status, message);
            } else if (status != 200) {
                String message = "The reply had the HTTP status " + status + ".";
                throw CollettaException.ofStatus(Kind.UNREADABLE_REPLY, status, message);
            } else if (response.body().source().request(LARGEST_REPLY + 1)) {
                throw CollettaException.unreadable();
            }
            return response.body().string();
        } catch (IOException cause) {
            cancellation.check();
            throw new CollettaException(Kind.NO_NETWORK, "The server could not be reached.", cause);
        } finally {
            cancellation.release(request);
        }
    }

    private static JsonElement headerOf(String reply, String op) throws CollettaException {
        JsonElement res = Json.member(Json.parse(reply), "res");
        JsonElement header = Json.member(res, "header");
        if (!Json.member(header, "err").isJsonNull()) {
            throw failure(header);
        } else if (!header.isJsonObject() || !String.valueOf(op).equals(Json.text(res, "op"))) {
            throw CollettaException.unreadable();
        }
        return header;
    }

    private static CollettaException failure(JsonElement header) {
        String code = Json.text(header, "err");
        Approval approval = Json.read(Json.member(header, "approval"), Approval.class);
        Kind kind = "APPROVAL_REQUIRED".equals(code) ? Kind.APPROVAL_REQUIRED
                : "INTERNAL_ERROR".equals(code) || "UNAVAILABLE".equals(code) ? Kind.SERVER_DOWN : Kind.REFUSED;
        if (code == null || kind == Kind.APPROVAL_REQUIRED && approval == null) {
            return CollettaException.unreadable();
        }
        String message = Json.text(header, "message");
        Long retryAfterSeconds = Json.read(Json.member(header, "retryAfterSeconds"), Long.class);
        return new CollettaException(kind, message == null ? code : message)
                .with(code, Json.text(header, "field"), retryAfterSeconds, approval);
    }
}
