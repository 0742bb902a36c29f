//! Simplifies a bush to one stalk, by steps that each keep its value.

use super::plan::tree;
use crate::{
    engine::{
        State, nim_sum,
        rules::hackenbush::{BushAnalysis, Edge, GROUND, Role, state},
        syntax::join,
    },
    text::{Text, message},
};

pub(super) fn steps(edges: &[Edge]) -> Vec<(Text, State)> {
    let mut edges = edges.to_vec();
    let mut steps = Vec::new();
    while let Some(told) =
        fuse(&mut edges).or_else(|| open_loops(&mut edges)).or_else(|| fold(&mut edges))
    {
        steps.push((told, state(&edges)));
    }
    steps
}

fn unused_vertices(edges: &[Edge]) -> impl Iterator<Item = u32> + use<> {
    let used = edges.as_flattened().to_vec();
    (1..).filter(move |vertex| !used.contains(vertex))
}

/// The fusion principle, on all the cycles that touch the first one.
fn fuse(edges: &mut [Edge]) -> Option<Text> {
    let roles = BushAnalysis::new(edges, None).roles;
    let cycles: Vec<Edge> = edges
        .iter()
        .zip(roles)
        .filter(|(edge, role)| *role == Role::InCycle && edge[0] != edge[1])
        .map(|edge| *edge.0)
        .collect();
    let lowest = tree(edges)
        .iter()
        .map(|node| node.vertex)
        .find(|vertex| cycles.as_flattened().contains(vertex))?;
    let mut fused = vec![lowest];
    while let Some(edge) =
        cycles.iter().find(|edge| fused.contains(&edge[0]) != fused.contains(&edge[1]))
    {
        fused.push(edge[usize::from(fused.contains(&edge[0]))]);
    }
    edges
        .as_flattened_mut()
        .iter_mut()
        .filter(|end| fused.contains(end))
        .for_each(|end| *end = lowest);
    fused.sort_unstable();
    Some(message!("game.hackenbush.fuse", vertices = Text::all(fused), vertex = lowest))
}

fn open_loops(edges: &mut [Edge]) -> Option<Text> {
    let tips = unused_vertices(edges);
    let count = edges
        .iter_mut()
        .filter(|edge| edge[0] == edge[1])
        .zip(tips)
        .map(|(edge, tip)| edge[1] = tip)
        .count();
    (count > 0).then(|| message!("game.hackenbush.open", count = count))
}

/// The colon principle, at the highest vertex of a tree that has several branches.
fn fold(edges: &mut Vec<Edge>) -> Option<Text> {
    let nodes = tree(edges);
    let fork = nodes
        [nodes[1..].windows(2).rfind(|pair| pair[0].parent == pair[1].parent)?[0].parent]
        .vertex;
    let (mut stalks, mut left) = (Vec::new(), Vec::new());
    for (&edge, role) in edges.iter().zip(BushAnalysis::new(edges, None).roles) {
        match role {
            Role::Stem { top, value } if top != fork && edge.contains(&fork) => stalks.push(value),
            _ => left.push(edge),
        }
    }
    *edges = BushAnalysis::new(&left, None).standing().map(|edge| left[edge]).collect();
    let length = nim_sum(&stalks);
    let mut foot = fork;
    for top in unused_vertices(edges).take(length as usize) {
        edges.push([std::mem::replace(&mut foot, top), top]);
    }
    let sum = join(&stalks, " ⊕ ");
    Some(match fork {
        GROUND => message!("game.hackenbush.fold-ground", sum = sum, length = length),
        _ => message!("game.hackenbush.fold", vertex = fork, sum = sum, length = length),
    })
}
