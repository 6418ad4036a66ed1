@file:JvmName("Main")

import com.example.downloads.Download
import com.example.downloads.Downloader
import com.example.downloads.Transport
import java.io.File
import java.io.IOException
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withTimeoutOrNull

/** Stands in for an HTTP client. */
private class MadeUpWeb : Transport {
    private val seen: MutableSet<String> = mutableSetOf()

    override suspend fun get(url: String): String {
        delay(5)
        return when {
            "gone" in url -> throw IOException("no such page")
            "flaky" in url && seen.add(url) -> throw IOException("connection reset")
            "stuck" in url -> awaitCancellation()
            else -> url.replace('/', ' ')
        }
    }
}

private fun describe(download: Download): String = when (download) {
    is Download.Page -> "${download.url}: ${download.words} words, at attempt ${download.attempts}"
    is Download.Failure -> "${download.url}: ${download.reason}"
}

/** Takes a file with one address on each line. */
fun main(arguments: Array<String>): Unit = runBlocking {
    val urls = File(arguments.firstOrNull() ?: "cases/site.in").readLines().filter(String::isNotBlank)
    Downloader(MadeUpWeb(), attempts = 3u).use { downloader ->
        downloader.fetchAll(urls, atOnce = 2).collect { println(describe(it)) }

        // The timeout drops the Rust future, which cancels the transport's call.
        val stuck = withTimeoutOrNull(50) { downloader.fetch("example.com/stuck") }
        println(stuck?.let(::describe) ?: "example.com/stuck: timed out")
    }
}
