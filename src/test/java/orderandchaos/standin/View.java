package orderandchaos.standin;

import java.util.List;
import java.util.Optional;

/** What a player sees of a message: the live {@link Message}, or a frozen {@link Snapshot} of it. */
public sealed interface View permits Message, Snapshot {
    /** The message as it looks now, for good. */
    Snapshot snapshot();

    /** The content and all text displays, joined by line breaks, with mentions and emoji as the bot wrote them. */
    default String text() {
        return snapshot().body().text();
    }

    default List<Snapshot.Button> buttons() {
        return Components.buttons(snapshot().body().tree());
    }

    default List<String> labels() {
        return buttons().stream().map(Snapshot.Button::label).toList();
    }

    /** Whether {@link #button} would find one. */
    default boolean hasButton(String label) {
        return find(label).isPresent();
    }

    /** The button with this label, or else the only one whose label starts so. */
    default Snapshot.Button button(String label) {
        Snapshot seen = snapshot();
        return ((View) seen)
                .find(label)
                .orElseThrow(() -> channel().world.failure("There is no single button '" + label + "' in\n" + seen));
    }

    default List<Snapshot.Menu> menus() {
        return Components.menus(snapshot().body().tree());
    }

    /** The first menu. */
    default Snapshot.Menu menu() {
        return menus().stream()
                .findFirst()
                .orElseThrow(() -> channel().world.failure("There is no menu in\n" + dump()));
    }

    default List<Attachment> files() {
        return snapshot().body().files();
    }

    /** How many components count towards the limit of 40. */
    default int componentCount() {
        return Components.flatten(snapshot().body().tree()).size();
    }

    default Channel channel() {
        return snapshot().message().channel;
    }

    default boolean isPrivate() {
        return snapshot().message().privateTo != null;
    }

    default boolean isPrivateTo(User user) {
        return user.equals(snapshot().message().privateTo);
    }

    /** The message as a player would read it, with names in place of ids. */
    default String dump() {
        return Dump.of(snapshot());
    }

    private Optional<Snapshot.Button> find(String label) {
        List<Snapshot.Button> similar = buttons().stream()
                .filter(button -> button.label().startsWith(label))
                .toList();
        return similar.stream()
                .filter(button -> similar.size() == 1 || button.label().equals(label))
                .findFirst();
    }
}
