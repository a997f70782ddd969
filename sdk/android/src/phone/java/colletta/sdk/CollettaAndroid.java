package colletta.sdk;

import android.content.Context;
import android.os.Handler;
import android.os.Looper;
import java.io.File;
import java.util.concurrent.Executor;
import okhttp3.HttpUrl;
import okio.ByteString;

/** Sets the library up on a phone with Android 6 or later. Each server address has its own secrets and keys. */
public final class CollettaAndroid {
    static final Executor MAIN_THREAD = new Handler(Looper.getMainLooper())::post;

    private CollettaAndroid() {}

    /**
     * Keeps the secrets under a key of the Keystore, outside of backups, and calls back on the main thread. The context
     * is the activity that is showing, or the application before any is.
     */
    public static Colletta.Builder builder(Context context, String serverUrl) {
        String name = nameOf(serverUrl);
        File folder = new File(context.getNoBackupFilesDir(), name);
        return builder(context, serverUrl, new EncryptedFiles(folder, new KeystoreSecretKey(name + ".storage", false)));
    }

    /** For an app that has a storage of its own. */
    public static Colletta.Builder builder(Context context, String serverUrl, Storage storage) {
        String name = nameOf(serverUrl);
        Context application = context.getApplicationContext();
        FrontActivity.watch(context);
        return new Colletta.Builder(serverUrl, storage, MAIN_THREAD)
                .vault(new KeystoreVault(application, name + ".vault"))
                .signer(new KeystoreSigner(application, name + ".device."));
    }

    private static String nameOf(String serverUrl) {
        return "colletta-" + ByteString.encodeUtf8(HttpUrl.get(serverUrl).toString()).sha256().substring(0, 16).hex();
    }
}
