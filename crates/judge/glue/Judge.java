// Gives a Java solution its faceup(), and calls its play().
// Its arguments are the solution's class and the megabytes of its stack. The judge's answers come
// on descriptor 3, and the calls go to 4.
package memo;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

// It has no lambda, since the first one takes longer to set up than a game.
public final class Judge implements Runnable {
    private static InputStream answers;
    private static OutputStream calls;
    private final String player;

    private Judge(String player) {
        this.player = player;
    }

    public static synchronized char faceup(int card) {
        // The report shows what was printed in order with the calls.
        System.out.flush();
        try {
            calls.write((card + "\n").getBytes());
            int letter = answers.read();
            if (answers.read() == '\n') return (char) letter;
        } catch (IOException error) {
            error.printStackTrace();
        }
        Runtime.getRuntime().halt(1);
        return 0;
    }

    // The names by which contests offer faceup. `Grader` lies one level down, so that the two
    // class files differ in more than their case.
    public static class grader {
        public static char faceup(int card) {
            return Judge.faceup(card);
        }

        public static final class Grader extends grader {}
    }

    public static void main(String[] arguments) throws IOException {
        answers = new FileInputStream("/dev/fd/3");
        calls = new FileOutputStream("/dev/fd/4");
        long stack = Long.parseLong(arguments[1]) << 20;
        new Thread(null, new Judge(arguments[0]), "main", stack).start();
    }

    @Override
    public void run() {
        try {
            Class<?> type = Class.forName(player);
            Method play = type.getDeclaredMethod("play");
            play.setAccessible(true);
            play.invoke(Modifier.isStatic(play.getModifiers()) ? null : instanceOf(type));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            die(wrapped.getCause() == null ? wrapped : wrapped.getCause());
        } catch (Throwable error) {
            die(error);
        }
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    private static void die(Throwable error) {
        try {
            // The trace ends in the solution, not here.
            StackTraceElement[] frames = error.getStackTrace();
            int kept = frames.length;
            while (kept > 0 && isGlue(frames[kept - 1].getClassName())) kept--;
            error.setStackTrace(Arrays.copyOf(frames, kept));
            System.out.flush();
            System.err.print("Exception in thread \"main\" ");
            error.printStackTrace();
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    private static boolean isGlue(String name) {
        return name.equals("memo.Judge") || name.matches("(java|jdk|sun)\\..*");
    }
}
