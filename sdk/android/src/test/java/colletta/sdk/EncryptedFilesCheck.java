package colletta.sdk;

import colletta.checks.Check;
import colletta.sdk.CollettaException.Kind;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.UnrecoverableKeyException;
import javax.crypto.KeyGenerator;

/** The phone's storage, with a key in memory in place of the Keystore's. */
public final class EncryptedFilesCheck extends Check implements EncryptedFiles.KeySource {
    private Key key;
    private boolean isBusy;

    public void run() throws Exception {
        Path folder = Paths.get(outside("folder"));
        Colletta app = builder(URL, new EncryptedFiles(folder.toFile(), this)).build();
        activate(app);
        String sid = ok(app.login.login(EMAIL, PIN)).sid;
        equal(sid, new EncryptedFiles(folder.toFile(), this).get("sid"));
        equal(false, new String(Files.readAllBytes(folder.resolve("sid")), StandardCharsets.UTF_8).contains(sid));

        isBusy = true;
        fails(Kind.STORAGE_FAILED, app.login.checkSession());
        isBusy = false;
        ok(app.login.logout());
        equal(false, Files.exists(folder.resolve("sid")));
        Files.write(folder.resolve("sid"), new byte[] {1, 2, 3});
        equal(false, app.isSignedIn());

        // As on another phone, which has no key at first, and then one of its own.
        key = null;
        equal(false, app.isActivated());
        create();
        equal(false, app.isActivated());
        activate(app);
        ok(app.login.login(EMAIL, PIN));
    }

    @Override
    public Key find() throws GeneralSecurityException {
        if (isBusy) {
            throw new UnrecoverableKeyException("The Keystore is busy.");
        }
        return key;
    }

    @Override
    public Key create() throws GeneralSecurityException {
        key = KeyGenerator.getInstance("AES").generateKey();
        return key;
    }

    private static void activate(Colletta app) throws Exception {
        ok(app.login.registerUser(EMAIL));
        ok(app.login.activateUser(EMAIL, outside("code"), PIN, PIN));
    }
}
