-- paint: a room's backdrop

-- the backdrop is the ground of
-- the whole room, in the tones
-- that shade.lua reveals
-- @region backdrop 0x8000 64x128 u8
backdrop=0x8000

-- each region has 12 tiles: three
-- floors, a wall and its face, a
-- prop, a fence, water, and a
-- landmark
function region_tile(n)
 return 32+region*12+n
end

-- the tile under a cell's thing
function ground(cell)
 local f,n=flags[cell],tile(room,cell)
 if (f&wet>0 and n<32) return region_tile(7)
 if (f&thing>0) return region_tile(f&opaque>0 and 4 or 0)
 return n
end

local function is_land(cell)
 local n=ground(cell)
 return not fget(n,1) and not fget(n,2)
end

-- the layers, from the bottom up
local function paint_water(cell,x,y)
 if is_land(cell) then
  -- land, with its shore
  rrectfill(x-2,y-2,12,12,2,7)
 elseif cell%3==0 and ground(cell)==region_tile(7) and not at_cell[cell] then
  spr(ground(cell),x,y)
 end
end

local function paint_floor(cell,x,y)
 if (is_land(cell)) rrectfill(x-1,y-1,10,10,1,0)
end

-- the depths of a wall stay blank
local function is_buried(cell)
 for step in all(split"0,-18,-17,-16,-1,1,16,17,18") do
  if ((flags[cell+step] or 2)&opaque==0) return
 end
 return true
end

local function paint_tile(cell,x,y)
 local n=ground(cell)
 -- ink keeps the light's edge off it
 if (fget(n,1)) rectfill(x,y,x+7,y+7,1)
 if (is_buried(cell)) return
 -- the tower's stones are staggered
 if (n!=region_tile(7)) spr(n,x,y,1,1,mid(71,n,72)==n and y%16==0)
 -- stone walls have an edge, in
 -- tones 6 and 7: dots in the dark
 if region%2==1 and (n-region_tile(3))\2==0 then
  for way,step in ipairs(steps) do
   if (flags[cell+step] or 2)&opaque==0 then
    fillp(0x5a5a)
    line(x+tonum(way==2)*7,y+tonum(way==4)*7,x+tonum(way!=1)*7,y+tonum(way!=3)*7,0x67)
    fillp()
   end
  end
 end
end

-- yields, to spread the work
function paint_room()
 memset(backdrop,0,0x2000)
 for layer in all{paint_water,paint_floor,paint_tile} do
  for cell=0,271 do
   poke(0x5f55,0x80)
   if (flags[cell]) layer(cell,position(cell))
   poke(0x5f55,0x60)
   if (cell%46==45) cross()
  end
 end
end
