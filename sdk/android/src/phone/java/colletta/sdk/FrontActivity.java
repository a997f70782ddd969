package colletta.sdk;

import android.app.Activity;
import android.app.Application;
import android.content.Context;
import android.os.Build;
import android.os.Bundle;
import java.lang.ref.WeakReference;

/** Knows which activity is showing, since the dialog of Android 6 to 8 needs one. */
final class FrontActivity implements Application.ActivityLifecycleCallbacks {
    private static boolean isWatching;
    private static volatile WeakReference<Activity> front = new WeakReference<>(null);
    /** Belongs to the main thread. */
    private static Runnable onPause;

    private FrontActivity() {}

    static synchronized void watch(Context context) {
        if (Build.VERSION.SDK_INT >= UserCheck.ANDROID_9) {
            return;
        }
        // It may have resumed before anything listened.
        if (context instanceof Activity && front.get() == null) {
            front = new WeakReference<>((Activity) context);
        }
        if (!isWatching) {
            ((Application) context.getApplicationContext()).registerActivityLifecycleCallbacks(new FrontActivity());
            isWatching = true;
        }
    }

    /** Returns null if none is showing. */
    static Activity current() {
        Activity activity = front.get();
        return activity == null || activity.isFinishing() || activity.isDestroyed() ? null : activity;
    }

    /** Replaces the last listener. */
    static void whenPaused(Runnable listener) {
        onPause = listener;
    }

    @Override
    public void onActivityResumed(Activity activity) {
        front = new WeakReference<>(activity);
    }

    @Override
    public void onActivityPaused(Activity activity) {
        if (activity == front.get()) {
            front.clear();
        }
        if (onPause != null) {
            onPause.run();
            onPause = null;
        }
    }

    @Override
    public void onActivityCreated(Activity activity, Bundle state) {}

    @Override
    public void onActivityStarted(Activity activity) {}

    @Override
    public void onActivityStopped(Activity activity) {}

    @Override
    public void onActivitySaveInstanceState(Activity activity, Bundle state) {}

    @Override
    public void onActivityDestroyed(Activity activity) {}
}
