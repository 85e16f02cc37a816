#include "document/evaluator.hpp"

#include "base/hash.hpp"
#include "base/memory.hpp"
#include "document/stack.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace cratona {
namespace {

/// Layers measure the land below on grids of up to this many samples, again and again.
constexpr std::size_t most_samples_measured = 1 << 18;
/// However small the size, a layer's grids may share as much as they do at this many samples.
constexpr std::size_t least_samples_shared = 1 << 21;
/// Bytes for what a layer works out once and needs twice, such as the range of its noise.
constexpr std::size_t least_scratch_budget = 1 << 20;

/// See `Terrain::add_note_about`.
Terrain with_titles_in_notes(Terrain terrain, const Document& document) {
    for (std::string& note : terrain.notes) {
        const auto layer = std::ranges::find_if(
            document.layers, [&](const Layer& each) { return note.starts_with(each.id + ": "); });
        if (layer != document.layers.end()) note.replace(0, layer->id.size(), layer->title());
    }
    return terrain;
}

/// One level on one grid.
struct Step {
    Grid grid;
    std::optional<Terrain> result;
};

/// What a rendering wants of one level.
struct Level {
    std::vector<Step> steps; ///< The coarsest grid first.
    std::size_t last_user = 0;

    void want(const Grid& grid, std::size_t user) {
        last_user = std::max(last_user, user);
        if (std::ranges::count(steps, grid, &Step::grid) == 0) steps.push_back({grid});
    }

    /// A small land is kept, since a mask may yet measure it.
    void let_go(const Grid& grid) {
        const auto step = std::ranges::find(steps, grid, &Step::grid);
        if (step != steps.end() && grid.samples() > most_samples_measured) step->result.reset();
    }
};

/// Gives the land of a level. If `may_use_up`, the layer is its last user and may work in place.
using Lands = std::function<Terrain(std::size_t level, const Grid&, bool may_use_up)>;

/// The masks that one layer's mask is made from, so that each is made once.
using LinkedMasks = std::map<std::uint64_t, FieldPtr>;

} // namespace

/// One rendering of one document. It finds from the top down which grids each level is wanted on,
/// and then renders from the bottom up, holding a result only until its last user. So time grows in
/// proportion to the layers, and memory only with open groups and linked masks, with or without a
/// cache.
class Evaluator::Run {
public:
    Run(Evaluator& evaluator, const Document& document, const FinalLand* land = nullptr)
        : evaluator_(evaluator), stack_(document), final_(land) {}

    [[nodiscard]] const Stack& stack() const { return stack_; }

    [[nodiscard]] Terrain render(const Job& job, std::size_t level, const Grid& grid) const {
        return render(job, level, grid, cache_for(grid));
    }

    [[nodiscard]] bool is_ready(const Grid& grid) const {
        return cache_for(grid).holds(key(stack_.top(), grid));
    }

    void inspect(const Job& job, const std::string& id, const Grid& grid,
                 const std::function<void(const LayerContext&)>& look) const {
        const Lands lands = [&](std::size_t level, const Grid& wanted, bool /*may_use_up*/) {
            const bool is_held =
                final_ != nullptr && level == stack_.top() && wanted == final_->terrain.grid();
            return is_held ? final_->terrain : render(job.silent(), level, wanted);
        };
        const bool borrows = final_ != nullptr && evaluator_.cache_.byte_budget() == 0;
        LinkedMasks masks;
        look(context_of(job, stack_[id], grid, borrows ? *final_->maps : evaluator_.cache_, lands,
                        masks));
    }

private:
    [[nodiscard]] std::shared_ptr<Cache> cache_of_maps() const {
        if (final_ != nullptr) return final_->maps;
        return evaluator_.for_maps_->byte_budget() > 0 ? evaluator_.for_maps_ : nullptr;
    }

    [[nodiscard]] Cache& cache_for(const Grid& grid) const {
        return grid == stack_.world().reference_grid() ? evaluator_.references_ : evaluator_.cache_;
    }

    [[nodiscard]] std::uint64_t key(std::size_t level, const Grid& grid) const {
        return hash_of(stack_.key_of(level), grid.key());
    }

    /// All that it renders is offered to `store`.
    [[nodiscard]] Terrain render(const Job& job, std::size_t goal, const Grid& grid,
                                 Cache& store) const {
        job.throw_if_cancelled();
        if (goal == 0) return {.heights = std::make_shared<Field>(grid, 0.0F), .key = key(0, grid)};
        std::vector<Level> levels = plan(goal, grid);
        const auto share = 1 / static_cast<double>(goal);
        for (std::size_t top = 1; top <= goal; ++top) {
            make(job.part(static_cast<double>(top - 1) * share, static_cast<double>(top) * share),
                 top, grid, levels, store);
            for (Level& level : levels) {
                if (level.last_user == top) level.steps.clear();
            }
        }
        return std::move(levels[goal].steps.front().result).value();
    }

    /// Renders the steps of one level. Only that on `whole` moves the progress bar.
    void make(const Job& job, std::size_t top, const Grid& whole, std::vector<Level>& levels,
              Cache& store) const {
        std::vector<Step>& steps = levels[top].steps;
        Cache& cache = evaluator_.cache_;
        // A layer's grids share their costly parts, such as erosion's coarse levels.
        const std::size_t shared_samples =
            steps.size() > 1 ? std::max(whole.samples(), least_samples_shared) : 0;
        Cache scratch(least_scratch_budget + 2 * shared_samples * sizeof(float), &cache);
        for (Step& step : steps) {
            if (step.result) continue;
            job.throw_if_cancelled();
            const auto is_last_to_use = [&](std::size_t level) {
                return &step == &steps.back() && levels[level].last_user == top;
            };
            const Lands lands = [&](std::size_t level, const Grid& wanted, bool may_use_up) {
                const bool is_last = wanted == step.grid && is_last_to_use(level);
                return take(job, level, wanted, levels[level].steps, may_use_up && is_last);
            };
            LinkedMasks masks;
            LayerContext context =
                context_of(step.grid == whole ? job : job.silent(), stack_.maker_of(top), step.grid,
                           cache.byte_budget() == 0 ? scratch : cache, lands, masks);
            const std::size_t below = stack_.maker_of(top).below;
            if (is_last_to_use(below))
                context.let_go = [&](const Grid& grid) { levels[below].let_go(grid); };
            step.result = *store.obtain<Terrain>(key(top, step.grid), [&] {
                Terrain terrain = context.type.compose(context);
                terrain.key = key(top, step.grid);
                return terrain;
            });
        }
    }

    /// The steps of every level up to the goal, down to those whose results are cached.
    [[nodiscard]] std::vector<Level> plan(std::size_t goal, const Grid& grid) const {
        std::vector<Level> levels(goal + 1);
        levels[goal].want(grid, goal + 1);
        const Lands none;
        LinkedMasks masks;
        for (std::size_t top = goal; top > 0; --top) {
            const Stack::Entry& maker = stack_.maker_of(top);
            std::ranges::stable_sort(levels[top].steps, {},
                                     [](const Step& step) { return step.grid.samples(); });
            for (Step& step : levels[top].steps) {
                step.result = cached(key(top, step.grid));
                if (step.result) continue;
                const LayerContext context =
                    context_of(Job(), maker, step.grid, evaluator_.cache_, none, masks);
                for (const Grid& wanted : context.type.grids_to_compose(context))
                    levels[maker.below].want(wanted, top);
                if (context.type.is_group) levels[top - 1].want(step.grid, top);
                for (const std::size_t level : maker.linked_lands)
                    levels[level].want(step.grid, top);
            }
        }
        return levels;
    }

    [[nodiscard]] std::optional<Terrain> cached(std::uint64_t key) const {
        for (Cache* cache : {&evaluator_.cache_, &evaluator_.references_}) {
            if (const auto found = cache->peek<Terrain>(key)) return *found;
        }
        return std::nullopt;
    }

    [[nodiscard]] Terrain take(const Job& job, std::size_t level, const Grid& grid,
                               std::vector<Step>& steps, bool uses_it_up) const {
        const auto step = std::ranges::find(steps, grid, &Step::grid);
        if (step != steps.end() && step->result.has_value())
            return (uses_it_up ? std::exchange(step->result, std::nullopt) : step->result).value();
        return render(
            job.silent(), level, grid,
            grid.samples() <= most_samples_measured ? evaluator_.references_ : evaluator_.cache_);
    }

    /// `lands` and `masks` must outlive it. A context that only lends its mask uses up no land.
    [[nodiscard]] LayerContext context_of(const Job& job, const Stack::Entry& entry,
                                          const Grid& grid, Cache& cache, const Lands& lands,
                                          LinkedMasks& masks, bool is_linked = false) const {
        const Layer& layer = *entry.node->layer;
        const std::size_t members = std::max(entry.result, entry.below + 1) - 1;
        const auto land_of = [&](std::size_t level) {
            const bool is_shared = is_linked || std::ranges::count(entry.linked_lands, level) > 0 ||
                                   (layer.type->is_group && members == entry.below);
            return [=, &lands](const Grid& wanted) { return lands(level, wanted, !is_shared); };
        };
        const auto mask_of = [this, job, &cache, &lands, &masks](const std::string& id,
                                                                 const Grid& wanted) {
            const LayerContext other =
                context_of(job.silent(), stack_[id], wanted, cache, lands, masks, true);
            const auto [found, is_new] = masks.try_emplace(hash_of(other.mask_key, wanted.key()));
            if (is_new) found->second = other.type.mask(other);
            return found->second;
        };
        const auto render_other = [this](const Job& its_job, const Document& other,
                                         const Grid& wanted) {
            require_memory(memory_to_render(other, wanted),
                           stack_.world().is_region ? "This region's parent" : "This frozen land");
            const Run run(evaluator_, other);
            return with_titles_in_notes(run.render(its_job, run.stack_.top(), wanted), other);
        };
        return {.type = *layer.type,
                .id = layer.id,
                .settings = layer.settings,
                .world = stack_.world(),
                .grid = grid,
                .seed = entry.seed,
                .job = job,
                .is_lowest = entry.below == 0,
                .below = land_of(entry.below),
                .members = land_of(members),
                .mask_of = mask_of,
                .placement = entry.node->placement.within(to_part_of(grid)),
                .maps = cache_of_maps(),
                .cache = cache,
                .stages = evaluator_.references_,
                .latest = evaluator_.latest_,
                .key = stack_.key_of(entry.result),
                .key_below = stack_.key_of(entry.below),
                .mask_key = entry.mask_key.value(),
                .render_other = render_other};
    }

    Evaluator& evaluator_;
    Stack stack_;
    const FinalLand* final_; ///< May be null.
};

Terrain Evaluator::render(const Job& job, const Document& document, const Grid& grid) {
    require_memory(memory_to_render(document, grid), "This terrain");
    const Run run(*this, document);
    return with_titles_in_notes(run.render(job, run.stack().top(), grid), document);
}

Terrain Evaluator::render_through(const Job& job, const Document& document, const std::string& id,
                                  const Grid& grid) {
    const Run run(*this, document);
    return with_titles_in_notes(run.render(job, run.stack()[id].result, grid), document);
}

void Evaluator::inspect(const Job& job, const Document& document, const std::string& id,
                        const Grid& grid, const std::function<void(const LayerContext&)>& look) {
    Run(*this, document).inspect(job, id, grid, look);
}

FieldPtr Evaluator::mask(const Job& job, const Document& document, const std::string& id,
                         const Grid& grid, const FinalLand* land) {
    FieldPtr weights;
    Run(*this, document, document.layer(id).type->shapes_land() ? nullptr : land)
        .inspect(job, id, grid,
                 [&](const LayerContext& context) { weights = context.type.mask(context); });
    return weights;
}

bool Evaluator::holds(const Document& document, const Grid& grid) {
    return Run(*this, document).is_ready(grid);
}

const Layer* layer_of_unbounded_reach(const Document& document) {
    const Stack stack(document);
    const World world = document.world();
    for (const Layer& layer : document.layers) {
        if (stack[layer.id].node->shows &&
            std::isinf(layer.type->reach_to_compose(*layer.type, layer.settings, world)))
            return &layer;
    }
    return nullptr;
}

double reach_of(const Document& document) {
    const Stack stack(document);
    const World world = document.world();
    double reach = 0;
    for (const Layer& layer : document.layers) {
        if (stack[layer.id].node->shows)
            reach += layer.type->reach_to_compose(*layer.type, layer.settings, world);
    }
    return reach;
}

double memory_to_render(const Document& document, const Grid& grid) {
    constexpr int kinds_of_channel = 15;
    const Stack stack(document);
    // The land below a group, or below a linked mask, is held while other layers work.
    std::vector<std::size_t> last_users(stack.top() + 1);
    for (std::size_t top = 1; top <= stack.top(); ++top) {
        last_users[stack.maker_of(top).below] = top;
        for (const std::size_t level : stack.maker_of(top).linked_lands) last_users[level] = top;
    }

    double fields = 1;
    int channels = 0;
    for (std::size_t top = 1; top <= stack.top(); ++top) {
        const Layer& layer = *stack.maker_of(top).node->layer;
        const auto waiting = std::count_if(last_users.begin(), last_users.begin() + top - 1,
                                           [&](std::size_t user) { return user >= top; });
        // Each channel is held before and after the layer, and a thickness keeps the earlier
        // heights.
        const LayerType& type = *layer.type;
        double own = type.fields_held + type.fields_to_compose(layer.settings, stack.world());
        if (type.more_fields_held != nullptr)
            own += type.more_fields_held(layer.settings, stack.world(), grid);
        const int more_channels =
            type.more_channels_written != nullptr ? type.more_channels_written(layer.settings) : 0;
        own += more_channels;
        fields =
            std::max(fields, own + 3 * channels + static_cast<double>(waiting) * (1 + channels));
        channels = std::min(kinds_of_channel, channels + type.channels_written + more_channels);
    }
    return fields * static_cast<double>(grid.samples() * sizeof(float));
}

} // namespace cratona
