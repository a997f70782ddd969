package java.lang.invoke;

/** The compiler needs this package for a lambda, and Android 6 lacks it. An app's build turns lambdas into classes. */
public abstract class LambdaMetafactory {
    public static native CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType factory,
            MethodType erased, MethodHandle implementation, MethodType instantiated);
}
