package orderandchaos.discord.interaction;

import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.User;
import orderandchaos.play.player.Person;
import org.jspecify.annotations.Nullable;

/** Someone whom a call names, in an option or a menu. */
public record NamedUser(Person person, boolean isBot, boolean isThisBot) {
    static NamedUser of(User user, @Nullable Member member) {
        return new NamedUser(
                Call.person(user, member, null),
                user.isBot(),
                user.getIdLong() == user.getJDA().getSelfUser().getIdLong());
    }
}
