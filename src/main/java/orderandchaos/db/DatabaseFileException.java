package orderandchaos.db;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.sqlite.SQLiteErrorCode;
import org.sqlite.SQLiteException;

/** A database or backup that cannot be used. The message is one line, names the file and is fit to print. */
public final class DatabaseFileException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final int PRIMARY_CODE = 0xFF;

    public DatabaseFileException(String message) {
        super(message.replaceAll("\\s*\\R\\s*", " "));
    }

    public static DatabaseFileException damaged(Path file, String sign) {
        return new DatabaseFileException(
                file + " is damaged (" + sign + "), and was left as it is. Restore a backup, or name another file.");
    }

    /** Words a failure of the disk or of SQLite; {@code attempt} follows "Cannot", as in "open x.db". */
    public static DatabaseFileException of(String attempt, Path file, Exception failure) {
        Throwable cause = failure;
        while (!(cause instanceof SQLiteException) && cause.getCause() != null) {
            cause = cause.getCause();
        }
        int code = cause instanceof SQLiteException sqlite ? sqlite.getResultCode().code & PRIMARY_CODE : 0;
        DatabaseFileException worded;
        if (code == SQLiteErrorCode.SQLITE_NOTADB.code) {
            worded = damaged(file, "it does not begin as a SQLite database does");
        } else if (code == SQLiteErrorCode.SQLITE_CORRUPT.code) {
            worded = damaged(file, "SQLite finds it malformed");
        } else {
            worded = new DatabaseFileException("Cannot " + attempt + ": " + reason(cause));
        }
        worded.initCause(failure);
        return worded;
    }

    /** These three kinds of {@link IOException} have only a path for a message. */
    private static String reason(Throwable cause) {
        if (cause instanceof AccessDeniedException) {
            return "no permission for " + cause.getMessage();
        }
        if (cause instanceof FileAlreadyExistsException) {
            return cause.getMessage() + " is in the way";
        }
        return cause.getMessage() + (cause instanceof NoSuchFileException ? " does not exist" : "");
    }
}
