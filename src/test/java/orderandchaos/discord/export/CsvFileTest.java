package orderandchaos.discord.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.csv.CsvMapper;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.utils.FileUpload;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvFileTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"=1+1", "@x", "-", "+", "-2+3", "\t=1", " =1", "\r@x", "＝1", "\"=1", "007", "1/2", "1e5", "TRUE"
            })
    void whatASpreadsheetWouldWorkOutGetsAnApostrophe(String name) {
        assertThat(CsvFile.text(name)).isEqualTo("'" + name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Zoë", "a=b", "ann-marie", "2cool", "🐉", "_x_", "e", "a;b", ""})
    void otherNamesStayAsTheyAre(String name) {
        assertThat(CsvFile.text(name)).isEqualTo(name);
    }

    @Test
    void aFormulaAfterASemicolonIsTextToo() {
        assertThat(CsvFile.text("a;=1+1")).isEqualTo("a;'=1+1");
    }

    @Test
    void aLargeTableComesInWholeFilesWithinTheLimit() throws IOException {
        List<FileUpload> files = new ArrayList<>();
        List<String> names = IntStream.range(0, 100)
                .mapToObj(number -> "Zoë, \"" + number + "\"\t🐉\nx")
                .toList();
        CsvFile csv = new CsvFile("results", List.of("name", "points"), 1000, (file, part, last) -> files.add(file));

        names.forEach(name -> csv.add(List.of(name, 0.5)));
        csv.end();

        List<String> read = new ArrayList<>();
        for (FileUpload file : files) {
            byte[] bytes = file.getData().readAllBytes();
            assertThat(bytes).hasSizeLessThanOrEqualTo(1000);
            assertThat(new String(bytes, UTF_8))
                    .startsWith("\uFEFFname,points\r\n")
                    .endsWith(",0.5\r\n");
            new CsvMapper()
                    .readerForMapOf(String.class)
                    .with(CsvSchema.emptySchema().withHeader())
                    .<Map<String, String>>readValues(bytes)
                    .forEachRemaining(row -> read.add(row.get("name")));
        }
        assertThat(read).isEqualTo(names);
        assertThat(files).extracting(FileUpload::getName).startsWith("results-1.csv", "results-2.csv", "results-3.csv");
    }
}
