package orderandchaos.play.player;

/** A preference that is either on or off. */
public enum Switch {
    PINGS,
    CHALLENGES,
    PUBLIC_NAME;

    public boolean isOn(Preferences preferences) {
        return switch (this) {
            case PINGS -> preferences.pings();
            case CHALLENGES -> preferences.challenges();
            case PUBLIC_NAME -> preferences.publicName();
        };
    }

    Preferences turned(boolean on, Preferences old) {
        return new Preferences(
                old.symbol(),
                this == PINGS ? on : old.pings(),
                this == CHALLENGES ? on : old.challenges(),
                this == PUBLIC_NAME ? on : old.publicName(),
                old.ai());
    }
}
