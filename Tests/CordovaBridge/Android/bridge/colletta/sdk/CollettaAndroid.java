package colletta.sdk;

import android.content.Context;
import colletta.checks.StandInPhone;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;

/** Takes the place of the library's class that needs a phone. Secrets last as long as the process. */
public final class CollettaAndroid {
    private static final Map<String, String> SECRETS = Collections.synchronizedMap(new HashMap<>());
    private static final StandInPhone PHONE = new StandInPhone();

    private CollettaAndroid() {}

    public static Colletta.Builder builder(Context context, String serverUrl) {
        Storage storage = new Storage() {
            @Override
            public String get(String name) {
                return SECRETS.get(serverUrl + " " + name);
            }

            @Override
            public void put(String name, String value) {
                SECRETS.put(serverUrl + " " + name, value);
            }
        };
        return new Colletta.Builder(serverUrl, storage, Runnable::run).vault(PHONE).signer(PHONE);
    }
}
