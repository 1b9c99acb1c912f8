package orderandchaos.play;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import orderandchaos.play.privacy.ExportSink;
import orderandchaos.play.privacy.Exports;

/** Keeps a whole export in memory. */
public final class GatheredExport implements ExportSink {
    private final Map<String, Object> sections = new LinkedHashMap<>();
    private List<Object> items = new ArrayList<>();

    public static Result<Map<String, Object>> of(Exports exports, long userId) {
        return exports.write(userId, new GatheredExport()).map(gathered -> gathered.sections);
    }

    @Override
    public void section(String name, Object value) {
        sections.put(name, value);
    }

    @Override
    public void list(String name) {
        items = new ArrayList<>();
        sections.put(name, items);
    }

    @Override
    public void item(Object value) {
        items.add(value);
    }
}
