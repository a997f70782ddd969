package java.lang.invoke;

public abstract class MethodHandles {
    public abstract static class Lookup {}
}
