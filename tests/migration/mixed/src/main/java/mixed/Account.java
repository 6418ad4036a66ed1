package mixed;

@lombok.Value
public class Account {
    int cents;

    public String viaRust() {
        return Mixed.everything();
    }
}
