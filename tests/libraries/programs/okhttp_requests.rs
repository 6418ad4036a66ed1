//@ maven: com.squareup.okhttp3:okhttp:4.12.0

include!("bindings.rs");

use okhttp3::{HttpUrl, MediaType, RequestBody, RequestBuilder};

fn main() -> jvm::Result<()> {
    let url = HttpUrl::to_http_url("https://example.com/a b?q=1")?;
    println!("{} {} {}", url.host()?, url.port()?, url.encoded_path()?);
    println!("{}", HttpUrl::parse("no URL")?.is_none());

    let body = RequestBody::to_request_body_string_media_type("{}", MediaType::get("text/json")?)?;
    let request = RequestBuilder::new()?.url_http_url(&url)?.post(&body)?.build()?;
    println!("{} {}", request.method()?, request.body()?.unwrap().content_type()?.unwrap());
    Ok(())
}
