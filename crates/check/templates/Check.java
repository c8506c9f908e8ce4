// Checks a solution to Programmers 67259. Made by Racetrack; needs JDK 11 or later.
// Run: java Check.java

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.util.*;
import java.util.concurrent.*;
import javax.tools.*;

public class Check {
    static final String CODE = String.join("",
/*CODE*/);

    static final int SECONDS = 5;
    static final PrintStream OUT = System.out;
    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    static final Map<String, ByteArrayOutputStream> CLASSES = new TreeMap<>();
    static volatile String running = "";

    public static void main(String[] arguments) throws Exception {
        compile(withoutTests(CODE));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> finish("ERROR: the solution called System.exit")));
        ExecutorService executor = Executors.newSingleThreadExecutor(task -> new Thread(null, task, "solution", 64 << 20));

        for (String line : BOARDS) {
            String[] fields = line.split(" ");
            int[][] board = board(Integer.parseInt(fields[0]), fields[2]);
            running = Arrays.deepToString(board).replace(" ", "") + " // expected " + fields[1];
            try {
                Object got = executor.submit(() -> solve(board)).get(SECONDS, TimeUnit.SECONDS);
                if (!(got instanceof Number)) finish("ERROR: solution returned " + got + ", which is not a number");
                if (((Number) got).doubleValue() != Long.parseLong(fields[1])) finish("WRONG: your solution gives " + got);
            } catch (TimeoutException late) {
                finish("TIMEOUT: no answer in " + SECONDS + " seconds");
            } catch (ExecutionException failure) {
                finish("ERROR: " + describe(failure));
            }
        }
        running = "";
        finish("PASSED: " + BOARDS.length + " boards from 3x3 to 25x25. That is evidence, not proof.");
    }

    static void finish(String verdict) {
        OUT.println(verdict);
        if (!running.isEmpty()) OUT.println("Paste this board into Racetrack:\n" + running);
        OUT.flush();
        Runtime.getRuntime().halt(verdict.startsWith("PASSED") ? 0 : 1);
    }

    static int[][] board(int side, String walls) {
        int[][] board = new int[side][side];
        for (int i = 0; i < side * side; i++) {
            board[i / side][i % side] = Character.digit(walls.charAt(i / 4), 16) >> i % 4 & 1;
        }
        return board;
    }

    /** Loads the classes afresh, as the judge does, so that no static field outlives a board. */
    static Object solve(int[][] board) throws Exception {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!CLASSES.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] bytes = CLASSES.get(name).toByteArray();
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
        List<String> names = new ArrayList<>(CLASSES.keySet());
        names.sort(Comparator.comparing(name -> !name.matches("(.*[.$])?Solution")));
        for (String name : names) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals("solution") && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class})) {
                    method.setAccessible(true);
                    boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
                    return method.invoke(isStatic ? null : create(method.getDeclaringClass()), (Object) board);
                }
            }
        }
        running = "";
        throw new NoSuchMethodException("there is no solution(int[][] board)");
    }

    /** An inner class takes an instance of the class around it. */
    static Object create(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(type.getEnclosingClass())) : constructor.newInstance();
    }

    static String describe(Throwable error) {
        while (error.getCause() != null) error = error.getCause();
        for (StackTraceElement frame : error.getStackTrace()) {
            if (CLASSES.containsKey(frame.getClassName())) return error + " at line " + frame.getLineNumber();
        }
        return error.toString();
    }

    static List<JavaFileObject> source(String code) {
        return List.of(new SimpleJavaFileObject(URI.create("string:///Solution.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreErrors) { return code; }

            @Override
            public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        });
    }

    /** Blanks test libraries, test methods and main, leaving every line where it was. */
    static String withoutTests(String code) throws IOException {
        JavacTask task = (JavacTask) COMPILER.getTask(null, null, problem -> {}, null, null, source(code));
        CompilationUnitTree unit = task.parse().iterator().next();
        SourcePositions positions = Trees.instance(task).getSourcePositions();
        char[] text = code.toCharArray();
        new TreeScanner<Void, Void>() {
            @Override
            public Void scan(Tree tree, Void nothing) {
                if (!isForTests(tree)) return super.scan(tree, nothing);
                for (long i = positions.getStartPosition(unit, tree); i < positions.getEndPosition(unit, tree); i++) {
                    if (text[(int) i] != '\n') text[(int) i] = ' ';
                }
                return null;
            }
        }.scan(unit, null);
        return new String(text);
    }

    static boolean isForTests(Tree tree) {
        if (tree instanceof ImportTree) return ((ImportTree) tree).getQualifiedIdentifier().toString().matches("(org|com|junit|lombok)\\..*");
        if (tree instanceof AnnotationTree) return true;
        if (!(tree instanceof MethodTree)) return false;
        String name = ((MethodTree) tree).getName().toString();
        String telltales = "(?s).*(@[\\w.]*(Test|Before|After)|\\bassert[A-Z]\\w*\\(|\\bArguments\\b).*";
        return name.equals("main") || !name.equals("solution") && tree.toString().matches(telltales);
    }

    static void compile(String code) {
        JavaFileManager files = new ForwardingJavaFileManager<JavaFileManager>(COMPILER.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("class:///out"), kind) {
                    @Override
                    public OutputStream openOutputStream() { return CLASSES.computeIfAbsent(name, key -> new ByteArrayOutputStream()); }
                };
            }
        };
        DiagnosticListener<JavaFileObject> stopAtFirstError = problem -> {
            if (problem.getKind() == Diagnostic.Kind.ERROR) finish("ERROR: " + problem.getMessage(null) + " at line " + problem.getLineNumber());
        };
        COMPILER.getTask(null, files, stopAtFirstError, List.of("-proc:none"), null, source(code)).call();
    }

    /** The side, the answer, and the walls at four cells to a digit. Smallest first. */
    static final String[] BOARDS = {
/*BOARDS*/
    };
}
