package orderandchaos.discord;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.utils.FileUpload;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageCreateData;

/** A message, which notifies only the users that it names. All but boards are checked against Discord's limits. */
public final class View {
    private final Supplier<DataObject> json;
    private final Set<? extends FileUpload> files;

    private View(Supplier<DataObject> json, Set<? extends FileUpload> files) {
        this.json = json;
        this.files = files;
    }

    public static View of(MessageTopLevelComponent... components) {
        return of(List.of(components));
    }

    public static View of(List<? extends MessageTopLevelComponent> components, long... pings) {
        return checked(new MessageCreateBuilder().useComponentsV2().setComponents(components), pings);
    }

    /** A board, without files. Its size is fixed by its layout, and JDA's checks would cost more than drawing it. */
    public static View unchecked(List<? extends MessageTopLevelComponent> components) {
        return new View(
                () -> DataObject.empty()
                        .put("flags", Message.MessageFlag.IS_COMPONENTS_V2.getValue())
                        .put("components", DataArray.fromCollection(components))
                        .put("allowed_mentions", DataObject.empty().put("parse", DataArray.empty())),
                Set.of());
    }

    /** Some text, and under it any buttons. */
    public static View note(String text, Button... buttons) {
        return buttons.length == 0
                ? of(TextDisplay.of(text))
                : of(TextDisplay.of(text), ActionRow.of(List.of(buttons)));
    }

    /** Plain content, which a phone shows in its notification. Such a message is never edited. */
    public static View ping(String text, long userId) {
        return checked(new MessageCreateBuilder().setContent(text).setSuppressEmbeds(true), userId);
    }

    private static View checked(MessageCreateBuilder builder, long... pings) {
        MessageCreateData data =
                builder.setAllowedMentions(List.of()).mentionUsers(pings).build();
        return new View(data::toData, data.getAllDistinctFiles());
    }

    DataObject asNew(boolean hidden) {
        DataObject message = json.get();
        return hidden
                ? message.put("flags", message.getInt("flags") | Message.MessageFlag.EPHEMERAL.getValue())
                : message;
    }

    /** An edit keeps the message's old files unless it lists the ones that it wants. */
    DataObject asEdit() {
        DataObject message = json.get().remove("tts");
        return files.isEmpty() ? message.put("attachments", DataArray.empty()) : message;
    }

    Set<? extends FileUpload> files() {
        return files;
    }
}
