package orderandchaos.discord;

import java.util.List;
import java.util.Set;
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

/** A message, checked against Discord's limits as it is built. It notifies nobody but the users that it names. */
public final class View {
    private final MessageCreateData data;

    private View(MessageCreateBuilder builder, long... pings) {
        data = builder.setAllowedMentions(List.of()).mentionUsers(pings).build();
    }

    public static View of(MessageTopLevelComponent... components) {
        return of(List.of(components));
    }

    public static View of(List<? extends MessageTopLevelComponent> components, long... pings) {
        return new View(new MessageCreateBuilder().useComponentsV2().setComponents(components), pings);
    }

    /** Some text, and under it any buttons. */
    public static View note(String text, Button... buttons) {
        return buttons.length == 0
                ? of(TextDisplay.of(text))
                : of(TextDisplay.of(text), ActionRow.of(List.of(buttons)));
    }

    /** Plain content, which a phone shows in its notification. Such a message is never edited. */
    public static View ping(String text, long userId) {
        return new View(new MessageCreateBuilder().setContent(text).setSuppressEmbeds(true), userId);
    }

    DataObject asNew(boolean hidden) {
        DataObject json = data.toData();
        return hidden ? json.put("flags", json.getInt("flags") | Message.MessageFlag.EPHEMERAL.getValue()) : json;
    }

    /** An edit keeps the message's old files unless it lists the ones that it wants. */
    DataObject asEdit() {
        DataObject json = data.toData().remove("tts");
        return json.hasKey("attachments") ? json : json.put("attachments", DataArray.empty());
    }

    Set<? extends FileUpload> files() {
        return data.getAllDistinctFiles();
    }
}
