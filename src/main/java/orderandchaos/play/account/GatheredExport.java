package orderandchaos.play.account;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps a whole export in memory. */
final class GatheredExport implements ExportSink {
    final Map<String, Object> sections = new LinkedHashMap<>();
    private List<Object> items = new ArrayList<>();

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
