package orderandchaos.discord.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.components.tree.ComponentTree;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditRequest;
import net.dv8tion.jda.api.utils.messages.MessageRequest;
import org.jspecify.annotations.Nullable;

/** A message, which notifies only the users that it names. All but boards are checked against Discord's limits at once. */
public final class View {
    /** Discord answers a larger message with a bare 500. It counts the bytes of each text display, and 12 more. */
    private static final int MAX_BYTES = 10_170;

    private static final int BYTES_FOR_A_TEXT = 12;

    private final UnaryOperator<MessageRequest<?>> contents;
    private final @Nullable Supplier<View> withoutPictures;

    private View(UnaryOperator<MessageRequest<?>> contents, @Nullable Supplier<View> withoutPictures) {
        this.contents = contents;
        this.withoutPictures = withoutPictures;
    }

    public static View of(MessageTopLevelComponent... components) {
        return of(List.of(components));
    }

    /** Checks the view here, since JDA takes an interaction as answered even if the answer then fails its checks. */
    public static View of(List<? extends MessageTopLevelComponent> components, long... pings) {
        int bytes = ComponentTree.forMessage(components).findAll(TextDisplay.class).stream()
                .mapToInt(text -> text.getContent().getBytes(UTF_8).length + BYTES_FOR_A_TEXT)
                .sum();
        if (bytes > MAX_BYTES) {
            throw new IllegalArgumentException("a message of " + bytes + " bytes is too large for Discord");
        }
        View view = unchecked(components, pings);
        view.asNew(new MessageCreateBuilder()).build();
        return view;
    }

    /** A board, whose size is fixed by its layout. */
    public static View unchecked(List<? extends MessageTopLevelComponent> components) {
        return unchecked(components, new long[0]);
    }

    private static View unchecked(List<? extends MessageTopLevelComponent> components, long[] pings) {
        return new View(
                message -> message.useComponentsV2().setComponents(components).mentionUsers(pings), null);
    }

    /** Some text, and under it any buttons. */
    public static View note(String text, Button... buttons) {
        return buttons.length == 0
                ? of(TextDisplay.of(text))
                : of(TextDisplay.of(text), ActionRow.of(List.of(buttons)));
    }

    /** Two buttons to a row, which is what a phone has room for in every language. */
    public static List<ActionRow> inRows(List<Button> buttons) {
        List<ActionRow> rows = new ArrayList<>();
        for (int first = 0; first < buttons.size(); first += 2) {
            rows.add(ActionRow.of(buttons.subList(first, Math.min(first + 2, buttons.size()))));
        }
        return rows;
    }

    /** The buttons to the pages before and after this one, which counts from 0. */
    public static ActionRow pager(int page, boolean hasNext, String back, String next, IntFunction<String> id) {
        return ActionRow.of(
                Button.secondary(id.apply(page - 1), back).withDisabled(page == 0),
                Button.secondary(id.apply(page + 1), next).withDisabled(!hasNext));
    }

    /** Plain content for up to 100 users, which a phone shows in its notification. An edit notifies nobody. */
    public static View ping(String text, long[] userIds, Button... buttons) {
        List<ActionRow> rows = buttons.length == 0 ? List.of() : List.of(ActionRow.of(List.of(buttons)));
        return new View(
                message -> message.setContent(text)
                        .setComponents(rows)
                        .setSuppressEmbeds(true)
                        .mentionUsers(userIds),
                null);
    }

    /** The same view, with another to send in its place if Discord refuses its pictures. */
    public View orIfRefused(Supplier<View> withoutPictures) {
        return new View(contents, withoutPictures);
    }

    public Optional<View> withoutPictures() {
        return Optional.ofNullable(withoutPictures).map(Supplier::get);
    }

    public <R extends MessageRequest<R>> R asNew(R message) {
        // A builder returns itself.
        var unused = contents.apply(message.setAllowedMentions(List.of()));
        return message;
    }

    /** An edit keeps the message's old files unless it lists the ones that it wants. */
    public <R extends MessageEditRequest<R>> R asEdit(R message) {
        return asNew(message.setAttachments(List.of()));
    }
}
