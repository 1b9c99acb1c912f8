package orderandchaos.app.settings;

/** Where health and metrics are served; port 0 turns them off. */
public record HttpSettings(String address, int port) {
    public static final HttpSettings DEFAULT = new HttpSettings("127.0.0.1", 0);

    public boolean isOn() {
        return port != 0;
    }
}
