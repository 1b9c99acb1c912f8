package orderandchaos.discord.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.ByteArrayOutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.FileUpload;

/** Writes a table for a spreadsheet as its rows come. If it is too large for one file it becomes several, each with the headings. */
final class CsvFile {
    private static final ObjectWriter ROWS =
            new CsvMapper().writer(CsvSchema.emptySchema().withLineSeparator("\r\n"));

    /** Without it Excel takes the file for another encoding, and garbles accents. */
    private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

    /** Where a formula would start. In many countries a spreadsheet also begins a new cell after a semicolon. */
    private static final Pattern FORMULA = Pattern.compile("(?U)(^|(?<=;))(?=[\\s\"]*[-=+@－＝＋＠])");

    /** What a spreadsheet may turn into a number, a date or a truth value, such as 007 or 1/2. */
    private static final Pattern VALUE = Pattern.compile("(?i)true|false|(?=.*\\d)[\\d\\s.,:/%$()e+-]+");

    private final String name;
    private final int limit;
    private final ExportFile.Recipient recipient;
    private final byte[] headings;
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private int part = 1;

    CsvFile(String name, List<String> headings, int limit, ExportFile.Recipient recipient) {
        this.name = name;
        this.limit = limit;
        this.recipient = recipient;
        this.headings = line(headings);
        begin();
    }

    /** What people have typed or are called, with an apostrophe wherever a spreadsheet would not keep it as text. */
    static String text(String typed) {
        String guarded = FORMULA.matcher(typed).replaceAll("'");
        return VALUE.matcher(guarded).matches() ? "'" + guarded : guarded;
    }

    void add(List<?> row) {
        byte[] line = line(row);
        if (file.size() + line.length > limit) {
            recipient.take(upload(name + "-" + part), part++, false);
            begin();
        }
        file.writeBytes(line);
    }

    void end() {
        recipient.take(upload(part == 1 ? name : name + "-" + part), part == 1 ? 0 : part, true);
    }

    private void begin() {
        file.reset();
        file.writeBytes(BYTE_ORDER_MARK);
        file.writeBytes(headings);
    }

    private FileUpload upload(String stem) {
        return FileUpload.fromData(file.toByteArray(), stem + ".csv");
    }

    private static byte[] line(List<?> row) {
        try {
            return ROWS.writeValueAsBytes(row);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
