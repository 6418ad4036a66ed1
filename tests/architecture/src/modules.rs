//! Which of a crate's files use which. An item counts for the file that defines it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// From the crate's root.
type ItemPath = Vec<String>;

#[derive(Default)]
struct Crate {
    /// By module.
    files: BTreeMap<ItemPath, PathBuf>,
    re_exports: BTreeMap<ItemPath, ItemPath>,
    /// A module, and a path that it names.
    uses: Vec<(ItemPath, ItemPath)>,
}

/// Each is given as the uses that make it. Inside a folder, a subfolder counts as one whole.
pub fn circles_across_folders(root: &Path) -> Vec<String> {
    let mut krate = Crate::default();
    krate.read(Vec::new(), root);
    let mut graph: DiGraphMap<&Path, (&Path, &Path)> = DiGraphMap::new();
    for (user, used) in &krate.uses {
        let (user, used) = (krate.file_of(user), krate.home_of(used));
        graph.add_edge(beside(user, used), beside(used, user), (user, used));
    }
    let short = |path: &Path| path.strip_prefix(root.parent().unwrap()).unwrap().to_owned();
    let mut circles = tarjan_scc(&graph);
    circles.retain(|circle| circle.len() > 1 && circle.iter().any(|it| it.is_dir()));
    let described = circles.into_iter().map(|circle| {
        let inner = graph
            .all_edges()
            .filter(|(a, b, _)| a != b && circle.contains(a) && circle.contains(b));
        let lines = inner.map(|(_, _, (a, b))| format!("\n    {:?} uses {:?}", short(a), short(b)));
        format!("in {}:{}", root.display(), lines.collect::<String>())
    });
    described.collect()
}

/// `file`, or the largest folder around it that does not hold `other`.
fn beside<'a>(file: &'a Path, other: &Path) -> &'a Path {
    file.ancestors().take_while(|it| !other.starts_with(it)).last().unwrap_or(file)
}

impl Crate {
    fn read(&mut self, module: ItemPath, file: &Path) {
        // Only `easy_ext` takes a visibility on an `impl`.
        let text = fs::read_to_string(file).unwrap();
        let syntax =
            syn::parse_file(&text.replace("pub impl", "impl").replace("pub(super) impl", "impl"));
        let syntax = syntax.unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        let owns_folder = module.is_empty() || file.ends_with("mod.rs");
        let folder =
            if owns_folder { file.parent().unwrap().to_owned() } else { file.with_extension("") };
        self.files.insert(module.clone(), file.to_owned());
        Reader { krate: self, module, folder }.visit_file(&syntax);
    }

    fn file_of(&self, path: &[String]) -> &Path {
        (0..=path.len()).rev().find_map(|length| self.files.get(&path[..length])).unwrap()
    }

    fn home_of(&self, path: &[String]) -> &Path {
        let re_exported = (1..=path.len()).find_map(|length| {
            let original = self.re_exports.get(&path[..length])?;
            Some([original, &path[length..]].concat())
                .filter(|_| !self.files.contains_key(&path[..length]))
        });
        re_exported.map_or_else(|| self.file_of(path), |original| self.home_of(&original))
    }
}

struct Reader<'a> {
    krate: &'a mut Crate,
    module: ItemPath,
    folder: PathBuf,
}

impl Reader<'_> {
    fn child_file(&self, name: &str) -> Option<PathBuf> {
        let candidates = [format!("{name}.rs"), format!("{name}/mod.rs")];
        candidates.into_iter().map(|it| self.folder.join(it)).find(|it| it.is_file())
    }

    /// Nothing for a path into another crate.
    fn absolute(&self, written: &[String]) -> Option<ItemPath> {
        let mut path = match written.first()?.as_str() {
            "crate" => Vec::new(),
            "self" | "super" => self.module.clone(),
            name => {
                self.child_file(name).filter(|_| written.len() > 1).map(|_| self.module.clone())?
            }
        };
        for segment in written {
            match segment.as_str() {
                "crate" | "self" => {}
                "super" => _ = path.pop(),
                _ => path.push(segment.clone()),
            }
        }
        Some(path)
    }

    fn use_tree(&mut self, before: &[String], tree: &UseTree, is_public: bool) {
        let with = |name: &syn::Ident| [before, &[name.to_string()]].concat();
        let (written, name) = match tree {
            UseTree::Path(it) => return self.use_tree(&with(&it.ident), &it.tree, is_public),
            UseTree::Group(it) => {
                return it.items.iter().for_each(|it| self.use_tree(before, it, is_public));
            }
            UseTree::Name(it) => (with(&it.ident), Some(&it.ident)),
            UseTree::Rename(it) => (with(&it.ident), Some(&it.rename)),
            UseTree::Glob(_) => (before.to_vec(), None),
        };
        let Some(path) = self.absolute(&written) else { return };
        if let Some(name) = name.filter(|it| *it != "self") {
            let alias = [&self.module[..], &[name.to_string()]].concat();
            self.krate.re_exports.extend((alias != path).then(|| (alias, path.clone())));
        }
        if !is_public {
            self.krate.uses.push((self.module.clone(), path));
        }
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item_mod(&mut self, item: &ItemMod) {
        let name = item.ident.to_string();
        self.module.push(name.clone());
        match self.child_file(&name).filter(|_| item.content.is_none()) {
            Some(file) => self.krate.read(self.module.clone(), &file),
            None => visit::visit_item_mod(self, item),
        }
        self.module.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        self.use_tree(&[], &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let written = Vec::from_iter(path.segments.iter().map(|it| it.ident.to_string()));
        let used = self.absolute(&written).filter(|_| written.len() > 1);
        self.krate.uses.extend(used.map(|used| (self.module.clone(), used)));
        visit::visit_path(self, path);
    }
}
