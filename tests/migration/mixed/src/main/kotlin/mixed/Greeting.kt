package mixed

class Greeting(val name: String) {
    fun text(start: String = "hello"): String = "$start $name"

    fun viaRust(): String = Mixed.everything()
}
