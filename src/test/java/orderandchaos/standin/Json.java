package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Shorthand for Jackson's tree model. */
final class Json {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    private Json() {}

    /** An object of alternating names and values. Null values are left out. */
    static ObjectNode object(Object... fields) {
        ObjectNode object = MAPPER.createObjectNode();
        for (int i = 0; i < fields.length; i += 2) {
            if (fields[i + 1] != null) {
                object.set((String) fields[i], node(fields[i + 1]));
            }
        }
        return object;
    }

    static ArrayNode array(Iterable<?> items) {
        ArrayNode array = MAPPER.createArrayNode();
        items.forEach(item -> array.add(node(item)));
        return array;
    }

    static List<JsonNode> list(JsonNode array) {
        List<JsonNode> items = new ArrayList<>();
        array.forEach(items::add);
        return items;
    }

    static JsonNode parse(String text) {
        try {
            return MAPPER.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A text field, or "" if it is missing or null. */
    static String text(JsonNode object, String field) {
        return object.hasNonNull(field) ? object.get(field).asText() : "";
    }

    private static JsonNode node(Object value) {
        var nodes = MAPPER.getNodeFactory();
        if (value instanceof JsonNode node) {
            return node;
        } else if (value instanceof String text) {
            return nodes.textNode(text);
        } else if (value instanceof Integer number) {
            return nodes.numberNode(number);
        } else if (value instanceof Boolean flag) {
            return nodes.booleanNode(flag);
        } else if (value instanceof RawValue raw) {
            return nodes.rawValueNode(raw);
        }
        return value instanceof Iterable<?> items ? array(items) : MAPPER.valueToTree(value);
    }
}
