package orderandchaos.play.club;

/** What a title is won in. */
public sealed interface Contest permits Season, Contest.Tournament {
    record Tournament(long id, String name) implements Contest {}
}
