package orderandchaos.db;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One row of a query's result, read by column name. */
public record Row(ResultSet results, Map<String, Integer> columns) {

    /** NULL reads as 0. */
    public long number(String column) {
        try {
            return results.getLong(index(column));
        } catch (SQLException e) {
            throw Session.failure(e);
        }
    }

    public int integer(String column) {
        return Math.toIntExact(number(column));
    }

    public double real(String column) {
        try {
            return results.getDouble(index(column));
        } catch (SQLException e) {
            throw Session.failure(e);
        }
    }

    public boolean flag(String column) {
        return number(column) != 0;
    }

    public Instant instant(String column) {
        return Instant.ofEpochMilli(number(column));
    }

    public @Nullable String textOrNull(String column) {
        try {
            return results.getString(index(column));
        } catch (SQLException e) {
            throw Session.failure(e);
        }
    }

    public String text(String column) {
        return requireNonNull(textOrNull(column), column);
    }

    public @Nullable Locale languageOrNull(String column) {
        String tag = textOrNull(column);
        return tag == null ? null : Locale.forLanguageTag(tag);
    }

    public <E extends Enum<E>> E constant(String column, Class<E> type) {
        return Enum.valueOf(type, text(column));
    }

    public <E extends Enum<E>> @Nullable E constantOrNull(String column, Class<E> type) {
        String name = textOrNull(column);
        return name == null ? null : Enum.valueOf(type, name);
    }

    private int index(String column) {
        return requireNonNull(columns.get(column), column);
    }
}
