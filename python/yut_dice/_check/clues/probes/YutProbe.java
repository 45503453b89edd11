/** Writes the log of a rewritten Java program. */
final class YutProbe {
    private static final int END = -4, MOST_EVENTS = YUT_MOST_EVENTS;
    private static final java.nio.ByteBuffer events =
        java.nio.ByteBuffer.allocate(6 << 14).order(java.nio.ByteOrder.LITTLE_ENDIAN);
    private static int count;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() { finish(); }
        });
    }

    static synchronized void note(int site, long a, long b) {
        if (count == MOST_EVENTS) return;
        if (events.remaining() < 6) flush();
        events.putShort((short) site).putShort(clamped(a)).putShort(clamped(b));
        count++;
    }

    private static short clamped(long number) {
        return (short) (number > 32767 ? 32767 : number < -32767 ? -32767 : number);
    }

    private static synchronized void finish() {
        note(END, 0, 0);
        flush();
        count = MOST_EVENTS;
    }

    private static void flush() {
        try (java.io.OutputStream file = new java.io.FileOutputStream("yut-dice.log", true)) {
            file.write(events.array(), 0, events.position());
            events.clear();
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }

    static int add(int site, int a, int b) { note(site, a, b); return a + b; }
    static long add(int site, long a, long b) { note(site, a, b); return a + b; }
    static double add(int site, double a, double b) { return a + b; }
    static String add(int site, String a, String b) { return a + b; }
    static String add(int site, String a, Object b) { return a + b; }
    static String add(int site, Object a, String b) { return a + b; }

    static int gain(int site, int a, int b) { note(site, a, b); return b; }
    static long gain(int site, long a, long b) { note(site, a, b); return b; }
    static double gain(int site, double a, double b) { return b; }
    static String gain(int site, String a, Object b) { return "" + b; }
}
