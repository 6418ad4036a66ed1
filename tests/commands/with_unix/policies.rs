//! cedar, which grows its stack with psm.

use cedar_policy::{Authorizer, Context, Entities, PolicySet, Request};

const POLICIES: &str = r#"
    permit(principal in Group::"staff", action, resource) when { 2 * 3 + 1 == 7 };
    forbid(principal, action == Action::"delete", resource) unless { principal.level > 3 };
"#;

const ENTITIES: &str = r#"[
    {"uid": {"type": "User", "id": "a"}, "attrs": {"level": 5}, "parents": [{"type": "Group", "id": "staff"}]},
    {"uid": {"type": "User", "id": "b"}, "attrs": {"level": 1}, "parents": [{"type": "Group", "id": "staff"}]}
]"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (policies, entities) =
        (POLICIES.parse::<PolicySet>()?, Entities::from_json_str(ENTITIES, None)?);
    for (user, action) in [("a", "delete"), ("b", "delete"), ("b", "read"), ("c", "read")] {
        let (user, action) =
            (format!("User::{user:?}").parse()?, format!("Action::{action:?}").parse()?);
        let request = Request::new(user, action, r#"File::"f""#.parse()?, Context::empty(), None)?;
        println!(
            "{:?}",
            Authorizer::new().is_authorized(&request, &policies, &entities).decision()
        );
    }
    println!("{}", "permit(principal".parse::<PolicySet>().unwrap_err());
    Ok(())
}
