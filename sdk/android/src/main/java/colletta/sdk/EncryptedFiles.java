package colletta.sdk;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.Key;
import javax.crypto.AEADBadTagException;

/**
 * A folder with an encrypted file for each value. One that its key cannot open, as after a copy to another phone,
 * counts as missing, so that the app can be activated anew. Any other failure is thrown, since it may pass.
 */
final class EncryptedFiles implements Storage {
    interface KeySource {
        /** Returns null if there is none, or if it will never work again. */
        Key find() throws GeneralSecurityException;

        Key create() throws GeneralSecurityException;
    }

    /** Two clients of one server must not each make a key. */
    private static final Object LOCK = new Object();

    private final File folder;
    private final KeySource keys;

    EncryptedFiles(File folder, KeySource keys) {
        this.folder = folder;
        this.keys = keys;
    }

    @Override
    public String get(String name) {
        File file = new File(folder, name);
        synchronized (LOCK) {
            try {
                Key key = file.exists() ? keys.find() : null;
                return key == null ? null : Encryption.opening(read(file), key).finish();
            } catch (AEADBadTagException ofAnotherKey) {
                return null;
            } catch (GeneralSecurityException | IOException cause) {
                throw new IllegalStateException("Could not read " + file, cause);
            }
        }
    }

    @Override
    public void put(String name, String value) {
        File file = new File(folder, name);
        synchronized (LOCK) {
            try {
                if (value != null) {
                    Key key = keys.find();
                    write(file, Encryption.sealing(value, key == null ? keys.create() : key).finish());
                } else if (file.exists() && !file.delete()) {
                    throw new IOException("It could not be deleted.");
                }
            } catch (GeneralSecurityException | IOException cause) {
                throw new IllegalStateException("Could not write " + file, cause);
            }
        }
    }

    private static String read(File file) throws IOException {
        try (RandomAccessFile input = new RandomAccessFile(file, "r")) {
            byte[] bytes = new byte[(int) input.length()];
            input.readFully(bytes);
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    /** A power cut leaves the old text or the new one. */
    private void write(File file, String text) throws IOException {
        if (!folder.isDirectory() && !folder.mkdirs()) {
            throw new IOException("Its folder could not be made.");
        }
        File draft = new File(folder, file.getName() + ".new");
        try (FileOutputStream output = new FileOutputStream(draft)) {
            output.write(text.getBytes(StandardCharsets.UTF_8));
            output.getFD().sync();
        }
        if (!draft.renameTo(file)) {
            throw new IOException("It could not be replaced.");
        }
    }
}
