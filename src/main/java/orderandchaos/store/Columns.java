package orderandchaos.store;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import orderandchaos.play.Place;
import orderandchaos.play.Post;
import org.jspecify.annotations.Nullable;

/** Values that several tables store in the same way. */
final class Columns {
    /** The columns of a {@link Post}, in the order of {@link #values}. Its language is stored apart, since it never changes. */
    static final String POST =
            "server_id, channel_id, parent_id, access, message_id, hidden, token, token_expires, token_original";

    static final String POST_VALUES = "?, ?, ?, ?, ?, ?, ?, ?, ?";

    private Columns() {}

    /** A post's values, followed by the statement's other parameters. */
    static @Nullable Object[] values(Post post, @Nullable Object... rest) {
        Place place = post.place();
        Post.Token token = post.token();
        List<@Nullable Object> values = new ArrayList<>();
        Collections.addAll(
                values,
                place.serverId(),
                place.channelId(),
                place.parentId(),
                place.access(),
                post.messageId(),
                post.hidden());
        values.add(token == null ? null : token.secret());
        values.add(token == null ? null : token.expires());
        values.add(token != null && token.original());
        Collections.addAll(values, rest);
        return values.toArray();
    }

    static Post post(Row row) {
        Place place = new Place(
                row.number("server_id"),
                row.number("channel_id"),
                row.number("parent_id"),
                row.constant("access", Place.Access.class));
        String secret = row.textOrNull("token");
        Post.Token token = secret == null
                ? null
                : new Post.Token(secret, row.instant("token_expires"), row.flag("token_original"));
        return new Post(
                place,
                row.number("message_id"),
                row.flag("hidden"),
                token,
                Locale.forLanguageTag(row.text("language")));
    }
}
