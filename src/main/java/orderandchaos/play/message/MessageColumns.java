package orderandchaos.play.message;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import orderandchaos.db.Row;
import orderandchaos.play.Place;
import orderandchaos.play.message.MessageRef.InteractionToken;
import org.jspecify.annotations.Nullable;

/** Values that several tables store in the same way. */
public final class MessageColumns {
    /** The columns of a {@link MessageRef}, in the order of {@link #values}. They leave out its language, which a click must not change. */
    public static final String REF =
            "server_id, channel_id, parent_id, access, message_id, hidden, token, token_expires, token_original";

    public static final String REF_VALUES = "?, ?, ?, ?, ?, ?, ?, ?, ?";

    private MessageColumns() {}

    /** A message's values, followed by the statement's other parameters. */
    public static @Nullable Object[] values(MessageRef ref, @Nullable Object... rest) {
        Place place = ref.place();
        InteractionToken token = ref.token();
        List<@Nullable Object> values = new ArrayList<>();
        Collections.addAll(
                values,
                place.serverId(),
                place.channelId(),
                place.parentId(),
                place.access(),
                ref.messageId(),
                ref.hidden());
        values.add(token == null ? null : token.secret());
        values.add(token == null ? null : token.expires());
        values.add(token != null && token.original());
        Collections.addAll(values, rest);
        return values.toArray();
    }

    public static MessageRef ref(Row row) {
        Place place = new Place(
                row.number("server_id"),
                row.number("channel_id"),
                row.number("parent_id"),
                row.constant("access", Place.Access.class));
        String secret = row.textOrNull("token");
        InteractionToken token = secret == null
                ? null
                : new InteractionToken(secret, row.instant("token_expires"), row.flag("token_original"));
        return new MessageRef(
                place,
                row.number("message_id"),
                row.flag("hidden"),
                token,
                Locale.forLanguageTag(row.text("language")));
    }
}
