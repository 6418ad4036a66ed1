package mixed;

public class AllTest {
    @org.junit.Test
    public void everyLanguageCallsRust() {
        org.junit.Assert.assertEquals("hello Ada 5 2 3", new Greeting("").viaRust());
        org.junit.Assert.assertEquals("hello Ada 5 2 3", new Account(0).viaRust());
    }
}
