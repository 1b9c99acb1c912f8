package orderandchaos.discord.club;

import java.util.Optional;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.play.club.Bulletins;

/** Gives a bulletin to post, if its channel is open to the bot. */
public record BulletinPoster(Bulletins bulletins, BulletinViews views, Obstacles obstacles) {

    public Optional<MessageUpdater.Drawing> drawing(long id) {
        return bulletins
                .take(id, place -> obstacles.toPosting(place).isEmpty())
                .map(bulletin -> new MessageUpdater.Drawing(
                        bulletin.message(),
                        views.mayBePosted(bulletin, obstacles) ? MessageUpdater.Duty.POST : MessageUpdater.Duty.NONE,
                        () -> views.of(bulletin),
                        outcome -> {
                            if (outcome == MessageUpdater.DrawResult.LOST) {
                                bulletins.refused(bulletin);
                            }
                            return true;
                        }));
    }
}
